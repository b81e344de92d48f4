import { allOf, conditionsIn, type Filter } from '../../../shared/filter';
import type { Intent, Plan } from '../../../shared/plan';
import type { Searcher } from '../search/searcher';
import { compare, weighSides } from './compare';
import { compute } from './compute/compute';
import type { Depth, Evidence, Found } from './evidence';
import { list } from './list/list';
import { lookUp } from './look-up/look-up';
import { standsAlone } from './look-up/stands-alone';
import { weigh } from './look-up/weigh/weigh';
import { draft } from './report/draft';
import { gather } from './report/gather';
import { lookAhead } from './report/look-ahead';
import { overview } from './report/overview';
import { periodsOf, review } from './report/review';
import { noteOf, summarise } from './summarise';

type Runner = (searcher: Searcher, plan: Plan, depth: Depth) => Evidence | Promise<Evidence>;

const RUNNERS: Record<Intent, Runner> = {
  'look-up': lookUp,
  compare,
  compute,
  list: ({ index }, plan) => index.snapshot(() => list(index, plan)),
  summarise(searcher, plan) {
    const { index } = searcher;
    const isOfDays = periodsOf(plan.filter).length > 0 && noteOf(index, plan) === undefined;
    return isOfDays ? review(searcher, plan) : index.snapshot(() => summarise(index, plan));
  },
  gather,
  overview: ({ index }, plan) => index.snapshot(() => overview(index, plan)),
  'look-ahead': ({ index }, plan) => index.snapshot(() => lookAhead(index, plan)),
  draft,
  // A rework of an answer has the intent of that answer. This one came with none before it.
  rework: () => ({ kind: 'report', lines: [], notesRead: 0, remarks: [] }),
};

/** "Which books did Ann mention?" may be told in a note on Ann, so no book's note need hold her name. */
function mayBeToldElsewhere({ filter }: Plan): boolean {
  const kinds = conditionsIn(filter).map(({ kind }) => kind);
  return kinds.includes('words') && kinds.some((kind) => kind === 'property' || kind === 'tag');
}

/** Where a subject's words are in no note, a search may find it in others. That nothing is coming up is an answer. */
function mayBeSearchedFor({ intent, subject }: Plan): boolean {
  return intent === 'gather' || intent === 'summarise' || (intent === 'look-ahead' && subject !== '');
}

/** Whether the evidence bears a reading out, so that those after it need not be tried. An empty list is an answer too. */
async function isBorneOut(searcher: Searcher, plan: Plan, evidence: Evidence, next: Plan): Promise<boolean> {
  if (evidence.kind === 'whole') return evidence.passages.length > 0;
  if (evidence.kind === 'report') return evidence.lines.length > 0 || !mayBeSearchedFor(plan);
  if (evidence.kind === 'figure') return evidence.isKept;
  if (evidence.kind === 'list') return evidence.items.length > 0 || !mayBeToldElsewhere(plan);
  return evidence.sides !== undefined || standsAlone(searcher, evidence, next);
}

/** A comparison is weighed side by side. One whose sides the notes never name is a look-up after all. */
export function weighed(searcher: Searcher, found: Found, leftOut = new Set<string>()): Promise<Found> {
  const hasSide = found.sides?.some(({ candidates }) => candidates.length > 0);
  return hasSide ? weighSides(searcher, found) : weigh(searcher, found, leftOut);
}

/** Runs a question's readings in turn, within the notes that the user chose, and keeps the first that holds up. */
export async function findEvidence(
  searcher: Searcher,
  [plan, ...others]: [Plan, ...Plan[]],
  scope: Filter,
  depth: Depth,
): Promise<{ plan: Plan; evidence: Evidence }> {
  const evidence = await RUNNERS[plan.intent](searcher, { ...plan, filter: allOf(plan.filter, scope) }, depth);
  const [next, ...rest] = others;
  if (next && !(await isBorneOut(searcher, plan, evidence, next)))
    return findEvidence(searcher, [next, ...rest], scope, depth);
  // Weighing takes longer than searching, so only the reading that is kept gets it.
  const needsWeighing = depth.weighs && evidence.kind === 'passages';
  return { plan, evidence: needsWeighing ? await weighed(searcher, evidence) : evidence };
}
