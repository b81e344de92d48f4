import type { Answer } from '../../../../shared/answer';
import type { LabelledQuestion } from '../../../../shared/contract/questions';
import type { Scores } from '../../../../shared/evaluation';
import { fold } from '../../text/terms';
import { mean } from './metrics';

type Place = LabelledQuestion['evidence'][number];

// An answer that comes later than this has to be searched for.
const CHARS_READ = 600;
const NEAREST_SHOWN = 3;
const VALUE_TOLERANCE = 0.01;
// These two groups are the simple questions, over which "right when given" is taken.
const SIMPLE_GROUPS = ['fact', 'not there'];

function overlaps(a: Place, b: Place): boolean {
  return a.path === b.path && (a.start ?? 0) < (b.end ?? Infinity) && (b.start ?? 0) < (a.end ?? Infinity);
}

function shareAmong(places: Place[], others: Place[]): number | undefined {
  return mean(places.map((place) => Number(others.some((other) => overlaps(place, other)))));
}

function holdsAnswer(text: string, { answers, all }: LabelledQuestion): boolean {
  const holds = (answer: string): boolean => fold(text).includes(fold(answer));
  return all ? answers.every(holds) : answers.some(holds);
}

/** Evidence with a place must all be cited. Of several bare paths, any one may hold the answer. */
function citesEvidence(cited: Place[], { evidence, answers, complete }: LabelledQuestion): boolean {
  const recall = shareAmong(evidence, cited) ?? 1;
  if (complete) return recall === 1 && (shareAmong(cited, evidence) ?? 1) === 1;
  const isAnyEnough = answers.length > 0 && evidence.every(({ start }) => start === undefined);
  return isAnyEnough ? recall > 0 : recall === 1;
}

export function isSameValue(given: Answer['value'], value: number | string): boolean {
  return typeof given === 'number' && typeof value === 'number'
    ? Math.abs(given - value) <= VALUE_TOLERANCE
    : given === value;
}

function isRight(answer: Answer, labels: LabelledQuestion): boolean {
  const { group, kind, value, answers, all, unwanted, unwantedText } = labels;
  if (kind !== 'answerable') return answer.status === 'not_found' || answer.value === 0;
  if (value !== undefined) return isSameValue(answer.value ?? answer.total, value);

  // An older entry may be quoted too, but not first.
  const firstSource = answer.sentences.flatMap(({ citations }) => citations)[0]?.n;
  const leading = answer.sentences.filter(({ citations }) => citations.some(({ n }) => n === firstSource));
  const counted = group === 'latest' ? leading : answer.sentences;
  const text =
    group === 'latest' ? [answer.reading, ...counted.map((sentence) => sentence.text)].join('\n') : answer.text;
  const cited = counted.flatMap(({ citations }) => citations);
  return (
    answer.status === 'answered' &&
    citesEvidence(cited, labels) &&
    (answers.length === 0 || holdsAnswer(all ? text : text.slice(0, CHARS_READ), labels)) &&
    !unwantedText.some((words) => fold(text).includes(fold(words))) &&
    !answer.sources.some(({ path }) => unwanted.some((start) => path.startsWith(start)))
  );
}

/** Scores an answer as its reader would. docs/evaluation.md defines each figure. */
export function scoreWholeAnswer(answer: Answer, labels: LabelledQuestion): Scores {
  const { group = '', kind, evidence, answers, complete } = labels;
  const right = Number(isRight(answer, labels));
  const scores: Scores = { [`${group} right`]: right };
  if (complete) {
    const cited = answer.sentences.flatMap(({ citations }) => citations);
    scores['list recall'] = shareAmong(evidence, cited) ?? 1;
    scores['list precision'] = shareAmong(cited, evidence) ?? Number(evidence.length === 0);
  }
  if (labels.value !== undefined && group !== 'list')
    scores[`${group} wrong value`] = Number(
      !right && answer.status === 'answered' && (answer.value ?? answer.total) !== undefined,
    );
  if (answers.length > 0) {
    const inSight = [answer, ...answer.nearest.slice(0, NEAREST_SHOWN)].map(({ text }) => text).join('\n');
    scores[`${group} in sight`] = Number(holdsAnswer(inSight, labels));
  }
  if (kind === 'answerable') scores[`${group} denied`] = Number(answer.status === 'not_found' && !answer.unsure);
  if (SIMPLE_GROUPS.includes(group) && answer.status === 'answered') scores['right when given'] = right;
  return scores;
}
