import type { Answer } from '../../../../shared/answer';
import type { LabelledQuestion } from '../../../../shared/contract/questions';
import type { Scores } from '../../../../shared/evaluation';
import { fold } from '../../text/terms';
import { mean } from './metrics';

type Place = LabelledQuestion['evidence'][number];

function overlaps(a: Place, b: Place): boolean {
  return a.path === b.path && (a.start ?? 0) < (b.end ?? Infinity) && (b.start ?? 0) < (a.end ?? Infinity);
}

/** An answer is right if it cites all the evidence, says one of the answers, and draws on nothing unwanted. */
export function scoreWholeAnswer(
  answer: Answer,
  { group, kind, evidence, answers, complete, unwanted }: LabelledQuestion,
): Scores {
  const cited = answer.sentences.flatMap(({ citations }) => citations);
  const shareAmong = (places: Place[], others: Place[]): number | undefined =>
    mean(places.map((place) => Number(others.some((other) => overlaps(place, other)))));
  const recall = shareAmong(evidence, cited) ?? 1;
  const precision = shareAmong(cited, evidence) ?? Number(evidence.length === 0);
  // An older entry may be quoted too, but not first.
  const isLed = answer.kind !== 'latest' || shareAmong(cited.slice(0, 1), evidence) === 1;
  const isRight =
    recall === 1 &&
    isLed &&
    (!complete || precision === 1) &&
    (answer.status === 'answered') === (kind === 'answerable') &&
    (answers.length === 0 || answers.some((it) => fold(answer.text).includes(fold(it)))) &&
    !answer.sources.some(({ path }) => unwanted.some((start) => path.startsWith(start)));
  return {
    ...(complete && { 'list recall': recall, 'list precision': precision }),
    [`${group} right`]: Number(isRight),
  };
}
