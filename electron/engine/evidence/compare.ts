import type { Plan } from '../../../shared/plan';
import { placed, type Candidate } from '../search/candidate';
import { isWorthASlot } from '../search/own-words';
import { retrieve } from '../search/retrieve';
import { searchTextOf } from '../search/search-text';
import type { Searcher } from '../search/searcher';
import { noteCalled } from '../store/link-targets';
import type { Depth, Found } from './evidence';
import { weigh } from './look-up/weigh/weigh';
import { otherHalf } from './other-half';

type Sides = NonNullable<Found['sides']>;

const READ_FOR_SIDE = 10;
// By weight, of the words that name the thing.
const NAMED_SHARE = 0.5;
// A thing's own note comes before one that mentions it, if it has this much of that one's score.
const OWN_NOTE_SHARE = 0.7;

async function searchSides(searcher: Searcher, whole: Plan): Promise<Sides> {
  const { keywords } = searcher.index;
  const sides: Sides = [];
  for (const { name, subject, when } of whole.parts ?? []) {
    const plan = { ...whole, subject, when, exact: [] };
    const { patterns } = searchTextOf(name, whole.language);
    const weights = keywords.weights(patterns);
    const namesIt = ({ passage, inRange }: Candidate): boolean =>
      inRange || keywords.coverage(passage.id, patterns, weights) >= NAMED_SHARE;
    const found = await retrieve(searcher, plan, READ_FOR_SIDE);
    const naming = found.filter((candidate, rank) => isWorthASlot(candidate, rank, plan) && namesIt(candidate));

    const ownNote = noteCalled(searcher.index, name)?.noteId;
    const isOwn = ({ passage, score }: Candidate): number =>
      Number(passage.noteId === ownNote && score >= (naming[0]?.score ?? 0) * OWN_NOTE_SHARE);
    // One passage may name both things, but each should have its own if there is one.
    const isTaken = ({ passage }: Candidate): number =>
      Number(sides.some(({ candidates }) => candidates[0]?.passage.id === passage.id));
    const candidates = naming.toSorted((a, b) => isTaken(a) - isTaken(b) || isOwn(b) - isOwn(a));
    sides.push({ kind: 'passages', name, plan, candidates });
  }
  return sides;
}

/** The best matches for the whole question, with a place kept for the best of each thing compared. */
export async function compare(searcher: Searcher, plan: Plan, { limit, stages = 'full' }: Depth): Promise<Found> {
  let candidates = await retrieve(searcher, plan, limit, stages);
  const sides = stages === 'full' ? await searchSides(searcher, plan) : [];
  for (const [i, side] of sides.entries()) {
    const [best] = side.candidates;
    if (!best) continue;
    candidates = placed(candidates, { ...best, need: { why: 'side' } }, i + 1);
  }
  return { kind: 'passages', plan, candidates: candidates.slice(0, limit), sides };
}

/** Finds the lines that tell of each side, in its best passage. */
export async function weighSides(searcher: Searcher, found: Found): Promise<Found> {
  const sides: Sides = [];
  for (const {
    candidates: [best],
    ...side
  } of found.sides ?? []) {
    const half = best && otherHalf(best, searcher.index, side.plan.filter);
    const candidates = [best, half].filter((candidate) => candidate !== undefined);
    const plan = { ...side.plan, newest: undefined, conversation: undefined };
    sides.push({ ...(await weigh(searcher, { ...side, plan, candidates })), name: side.name });
  }
  return { ...found, sides };
}
