import { isEverything, type Filter } from '../../../shared/filter';
import type { FilterStore } from '../store/filter-store';

/** Ranks up to `limit` passages, of all or of those that pass a filter, and gives the best first. */
type Rank<T> = (limit: number, filter?: Filter) => T[];

/** Gives the best passages that pass one filter, by any ranking. */
export type Scope = <T extends { id: number }>(rank: Rank<T>, limit: number) => T[];

// Collecting this many passages first takes less time than ranking a large index.
const NARROW_PASSAGES = 30_000;
// For a wider filter, this many times more are ranked, and then those that do not pass are dropped.
const OVERSAMPLING = 4;
// If fewer than this are left, the best of all lay elsewhere, and only the slow way finds the best within.
const ENOUGH = 20;

export function scopeOf(filters: FilterStore, filter: Filter): Scope {
  if (isEverything(filter)) return (rank, limit) => rank(limit);
  if (filters.count(filter, NARROW_PASSAGES) < NARROW_PASSAGES) return (rank, limit) => rank(limit, filter);
  return (rank, limit) => {
    const best = rank(limit * OVERSAMPLING);
    if (best.length === 0) return best;
    const passing = filters.keep(
      best.map(({ id }) => id),
      filter,
    );
    const hasSeenAll = best.length < ENOUGH * OVERSAMPLING;
    return passing.size >= ENOUGH || hasSeenAll
      ? best.filter(({ id }) => passing.has(id)).slice(0, limit)
      : rank(limit, filter);
  };
}
