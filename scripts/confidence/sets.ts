// The labelled sets that the model of confidence is fitted on.
import path from 'node:path';
import type { LabelledQuestion } from '../../shared/contract/questions';
import { labelledIn, nowFor, unpack } from '../../test/eval/workbench';

export interface LabelledSet {
  name: string;
  notes: string;
  questions: LabelledQuestion[];
  now: number;
}

// Lists and totals are not looked up, so they teach this model nothing.
const NOT_LOOK_UPS = ['list', 'computed', 'count', 'sum', 'first or last'];

function setIn(folder: string, file?: string): LabelledSet {
  const questions = labelledIn(folder, file).filter(({ group = '' }) => !NOT_LOOK_UPS.includes(group));
  return { name: path.basename(folder), notes: unpack(folder), questions, now: nowFor(folder) };
}

/** Every so many of a set's questions, so that a large public set does not outweigh the personal ones. */
function thinned(set: LabelledSet, stride: number): LabelledSet {
  return { ...set, questions: set.questions.filter((_, i) => i % stride === 0) };
}

/** `reference` is the folder of the public sets. The personal set "nurse" is kept out, to report on. */
export function setsToFit(reference: string): LabelledSet[] {
  const personal = path.join(import.meta.dirname, '../../test/fixtures/personal');
  return [
    setIn(path.join(reference, 'household')),
    setIn(path.join(personal, 'engineer')),
    setIn(path.join(personal, 'teacher')),
    setIn(path.join(reference, 'lifelog')),
    setIn(path.join(reference, 'journal'), 'wrong-person.jsonl'),
    thinned(setIn(path.join(reference, 'encyclopedia')), 2),
    thinned(setIn(path.join(reference, 'language-de')), 4),
  ];
}
