import type { Hit } from '../../../shared/answer';
import type { Stages } from '../../../shared/evaluation';
import { freshly, staleAmong } from '../sync/fresh';
import type { Library } from '../app/library';
import type { Models } from '../models/models';
import { understand, type Query, type Question } from '../question/understand';
import { toHit, type Candidate } from './candidate';
import { gather, type Found } from './gather';

export interface SearchRequest extends Question {
  limit: number;
  /** Evaluations leave stages out, to show what each adds. */
  stages?: Stages;
}

// Enough to show that a text is in several notes, without filling the list with it.
const COPIES_SHOWN = 2;

/** Ranks passages for a question. None of them comes from a note that has changed since it was read. */
export async function find(library: Library, models: Models, request: SearchRequest): Promise<Found> {
  await library.catchUp();
  return findFor(library, models, request, understand(request, library.index));
}

/** `find`, for a caller that has just caught up and understood the question. */
export async function findFor(library: Library, models: Models, request: SearchRequest, query: Query): Promise<Found> {
  // A query holds ids of passages, which change when their note is read again.
  const current = (isAgain: boolean): Query => (isAgain ? understand(request, library.index) : query);
  const { result, stale } = await freshly(
    library,
    (isAgain) => models.first(() => gather(library, current(isAgain), request.limit, request.stages)),
    ({ candidates }) =>
      staleAmong(
        library,
        candidates.flatMap(({ passage, copies }) => [passage, ...copies]),
      ),
  );
  const candidates = result.candidates.flatMap((candidate) => {
    const [passage, ...copies] = [candidate.passage, ...candidate.copies].filter(({ path }) => !stale.has(path));
    return passage ? [{ ...candidate, passage, copies }] : [];
  });
  return { ...result, candidates };
}

export function hitsOf(candidates: Candidate[], limit: number): Hit[] {
  return candidates
    .flatMap(({ passage, copies, score }) => [passage, ...copies.slice(0, COPIES_SHOWN)].map((it) => toHit(it, score)))
    .slice(0, limit);
}
