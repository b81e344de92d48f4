// The labelled sets that the model of confidence is fitted on.
import path from 'node:path';
import type { LabelledQuestion } from '../../shared/contract/questions';
import { labelledIn, nowFor, spreadOver, unpack } from '../../test/eval/workbench';

export interface LabelledSet {
  name: string;
  notes: string;
  questions: LabelledQuestion[];
  now: number;
}

// Lists and totals are not looked up, so they teach this model nothing.
const NOT_LOOK_UPS = ['list', 'computed', 'count', 'sum', 'first or last'];
const OFF_TOPIC_IN_SET = 20;
const fixtures = path.join(import.meta.dirname, '../../test/fixtures');

function setIn(folder: string, file?: string): LabelledSet {
  const questions = labelledIn(folder, file).filter(({ group = '' }) => !NOT_LOOK_UPS.includes(group));
  return { name: path.basename(folder), notes: unpack(folder), questions, now: nowFor(folder) };
}

/** A vault of the tests. Its questions follow links and ask when something last happened, as the other sets' seldom do. */
function vault(name: string): LabelledSet {
  const questions = labelledIn(fixtures, `${name}-questions.jsonl`).filter(({ complete }) => !complete);
  return { name, notes: path.join(fixtures, name), questions, now: Date.parse('2026-03-18T12:00') };
}

/** Questions about one set's notes are off the subject of another's. */
function askedOf(set: LabelledSet, questions: LabelledQuestion[]): LabelledSet {
  const offTopic = questions.map((labels) => ({ ...labels, kind: 'off-topic', answers: [], evidence: [] }));
  return { ...set, name: `${set.name}, off-topic`, questions: offTopic };
}

/** Every so many of a set's questions, so that a large public set does not outweigh the personal ones. */
function thinned(set: LabelledSet, stride: number): LabelledSet {
  return { ...set, questions: set.questions.filter((_, i) => i % stride === 0) };
}

/** `reference` is the folder of the public sets. The personal set "nurse" is kept out, to report on. */
export function setsToFit(reference: string): LabelledSet[] {
  const personal = [
    path.join(reference, 'household'),
    path.join(fixtures, 'personal/engineer'),
    path.join(fixtures, 'personal/teacher'),
  ].map((folder) => setIn(folder));
  const encyclopedia = setIn(path.join(reference, 'encyclopedia'));
  const trivia = spreadOver(encyclopedia.questions, OFF_TOPIC_IN_SET * personal.length);
  return [
    ...personal,
    ...personal.map((set, n) =>
      askedOf(
        set,
        trivia.filter((_, i) => i % personal.length === n),
      ),
    ),
    vault('vault'),
    vault('second-vault'),
    vault('diary'),
    setIn(path.join(reference, 'lifelog')),
    setIn(path.join(reference, 'journal'), 'wrong-person.jsonl'),
    thinned(encyclopedia, 2),
    thinned(setIn(path.join(reference, 'language-de')), 4),
  ];
}
