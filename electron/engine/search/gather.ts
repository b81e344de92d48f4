import type { Stages } from '../../../shared/evaluation';
import { noteCalled } from '../store/link-targets';
import type { Library } from '../app/library';
import { sidesOf } from '../question/comparison';
import { probeOf } from './search-text';
import { understandWithin, type Query } from '../question/understand';
import { placed, type Candidate } from './candidate';
import { followLinks } from '../evidence/look-up/follow-links';
import { preferNewest } from '../evidence/look-up/newest/prefer-newest';
import { isWorthASlot, ownWordsFirst } from './own-words';
import { retrieve } from './retrieve';

export interface Found {
  query: Query;
  candidates: Candidate[];
  /** For a comparison, the search for each thing. It has no candidates if the notes never name that thing. */
  sides?: (Found & { name: string })[];
}

const READ_FOR_SIDE = 10;
// By weight, of the words that name the thing.
const NAMED_SHARE = 0.5;
// A thing's own note comes before one that mentions it, if it has this much of that one's score.
const OWN_NOTE_SHARE = 0.7;

async function searchSides(library: Library, whole: Query): Promise<NonNullable<Found['sides']>> {
  const { keywords } = library.index;
  const sides: NonNullable<Found['sides']> = [];
  for (const { name, question } of sidesOf(whole.text)) {
    const query = understandWithin(whole, question, [], library.index);
    const { patterns } = probeOf(name, whole.language);
    const weights = keywords.weights(patterns);
    const taken = sides.map(({ candidates }) => candidates[0]?.passage.id);
    const naming = (await retrieve(library, query, READ_FOR_SIDE)).filter(
      (it, rank) =>
        isWorthASlot(it, rank, query) &&
        (it.inRange || keywords.coverage(it.passage.id, patterns, weights) >= NAMED_SHARE),
    );
    const ownNote = noteCalled(library.index, name)?.noteId;
    const isOwn = ({ passage, score }: Candidate): number =>
      Number(passage.noteId === ownNote && score >= (naming[0]?.score ?? 0) * OWN_NOTE_SHARE);
    // One passage may name both things, but each should have its own if there is one.
    const isTaken = ({ passage }: Candidate): number => Number(taken.includes(passage.id));
    sides.push({ name, query, candidates: naming.toSorted((a, b) => isTaken(a) - isTaken(b) || isOwn(b) - isOwn(a)) });
  }
  return sides;
}

/** The best matches, and with them what a match alone would miss: the newest entry, each thing compared, a linked note. */
export async function gather(library: Library, query: Query, limit: number, stages: Stages = 'full'): Promise<Found> {
  let candidates = await retrieve(library, query, limit, stages);
  if (stages !== 'full') return { query, candidates };
  const sides = await searchSides(library, query);
  for (const [i, side] of sides.entries()) {
    const [best] = side.candidates;
    if (!best) continue;
    const sharing = sides.filter((it) => it.candidates[0]?.passage.id === best.passage.id);
    const questions = sharing.map((it) => it.query.standalone);
    candidates = placed(candidates, { ...best, need: { why: 'side', questions } }, i + 1);
  }
  if (sides.length === 0) {
    if (query.newest) candidates = await preferNewest(library, query, candidates);
    candidates = await followLinks(library, query, ownWordsFirst(query, candidates));
  }
  return { query, candidates: candidates.slice(0, limit), sides: sides.length > 0 ? sides : undefined };
}
