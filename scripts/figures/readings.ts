// The readings of labelled questions. One is right if it works out to the labelled value.
import { figureAnswer } from '../../electron/engine/answer/figure-answer';
import { isSameValue } from '../../electron/engine/app/evaluation/score-whole-answer';
import { readingsOf } from '../../electron/engine/app/find';
import { compute } from '../../electron/engine/evidence/compute/compute';
import { list } from '../../electron/engine/evidence/list/list';
import { meaningsBy } from '../../electron/engine/plan/compute/likeness';
import { optionsFor, planOf, type Options } from '../../electron/engine/plan/compute/plan-computation';
import { readWording } from '../../electron/engine/plan/wording';
import type { Searcher } from '../../electron/engine/search/searcher';
import { mendedQuestion } from '../../shared/edit-plan';
import { EVERYTHING } from '../../shared/filter';
import type { LabelledQuestion } from '../../shared/contract/questions';
import type { LabelledSet } from '../confidence/sets';
import type { Choice } from './fit-choices';

export interface ReadingCase extends Choice {
  set: string;
  labels: LabelledQuestion;
  all: Options;
  /** The diary was the place to look, and its lines were misjudged. That says nothing about how to read the question. */
  isMiscounted: boolean;
  /** What each reading gives. */
  values: (number | string | undefined)[];
}

export async function readingCases({ name, questions, now }: LabelledSet, searcher: Searcher): Promise<ReadingCase[]> {
  const { index } = searcher;
  const setting = { index, now: new Date(now), typed: EVERYTHING, scope: EVERYTHING };
  const cases: ReadingCase[] = [];
  for (const labels of questions.filter(({ history }) => history.length === 0)) {
    const { question, value, evidence } = labels;
    const [plain] = (await readingsOf({ question, history: [], within: [], now }, searcher, false)).plans;
    const wording = readWording(mendedQuestion(plain, question), setting);
    const all = await optionsFor(wording, setting, meaningsBy(searcher.englishEmbedder()), plain.intent === 'list');
    if (!all) continue;

    const values: ReadingCase['values'] = [];
    const isRight: boolean[] = [];
    let isInDiary = false;
    for (const reading of all.readings) {
      // Without a labelled value no figure is right, and only a diary's may come to nothing.
      const isWorked = value !== undefined || reading.compute.from.kind === 'diary';
      const plan = planOf(reading, wording, setting);
      const computed = isWorked ? await compute(searcher, plan) : undefined;
      const answer = computed?.isKept ? figureAnswer(plan, computed) : undefined;
      values.push(computed ? answer && (answer.value ?? 'none') : 'some');
      isInDiary ||=
        reading.compute.from.kind === 'diary' &&
        answer !== undefined &&
        evidence.some(({ path }) => computed?.paths.includes(path));
      // Small counts agree by chance, so a table must also be the one that the labels name.
      const isPlace =
        reading.compute.from.kind !== 'table' || evidence.some(({ path }) => computed?.paths.includes(path));
      isRight.push(value !== undefined && isPlace && isSameValue(answer?.value, value));
    }
    const isListed = plain.intent === 'list' && list(index, plain).items.length === value;
    const isNoneRight = isListed || !isRight.includes(true);
    // A diary that has nothing on the subject is passed over, so it is neither a right choice nor a wrong one.
    const isOption = (_: unknown, i: number): boolean => values[i] !== undefined;
    const readings = all.readings.filter(isOption);
    cases.push({
      set: name,
      isMiscounted: value !== undefined && isNoneRight && !isListed && isInDiary,
      labels,
      all: { ...all, readings },
      values: values.filter(isOption),
      options: [all.none, ...readings.map(({ features }) => features)],
      isRight: [isNoneRight, ...isRight.filter(isOption)],
    });
  }
  return cases;
}
