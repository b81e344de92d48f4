import type { Hit } from '../../../shared/answer';
import type { Stages } from '../../../shared/evaluation';
import type { Library } from '../library/library';
import type { Models } from '../models/models';
import { toHit, type Candidate } from './candidate';
import { retrieve } from './retrieve';
import { understand, type Query, type Question } from './understand';

export interface SearchRequest extends Question {
  limit: number;
  /** Evaluations leave stages out, to show what each adds. */
  stages?: Stages;
}

export interface Found {
  query: Query;
  candidates: Candidate[];
}

// Enough to show that a text is in several notes, without filling the list with it.
const COPIES_SHOWN = 2;

/** Ranks passages for a question. None of them comes from a note that has changed since it was read. */
export async function find(library: Library, models: Models, request: SearchRequest): Promise<Found> {
  const staleAmong = (candidates: Candidate[]): string[] =>
    library.stale([
      ...new Set(candidates.flatMap(({ passage, copies }) => [passage, ...copies].map(({ path }) => path))),
    ]);

  await library.catchUp();
  const query = understand(request, library.index.scopes);
  const rank = (): Promise<Candidate[]> => models.first(() => retrieve(library, query, request.limit, request.stages));
  const candidates = await rank();
  const stale = staleAmong(candidates);
  if (stale.length === 0) return { query, candidates };
  await library.catchUp(stale);
  const again = await rank();
  const stillStale = new Set(staleAmong(again));
  const fresh = again.flatMap((candidate) => {
    const [passage, ...copies] = [candidate.passage, ...candidate.copies].filter(({ path }) => !stillStale.has(path));
    return passage ? [{ ...candidate, passage, copies }] : [];
  });
  return { query, candidates: fresh };
}

export function hitsOf(candidates: Candidate[], limit: number): Hit[] {
  return candidates
    .flatMap(({ passage, copies, score }) => [passage, ...copies.slice(0, COPIES_SHOWN)].map((it) => toHit(it, score)))
    .slice(0, limit);
}
