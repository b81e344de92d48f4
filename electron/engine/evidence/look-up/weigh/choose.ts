// From the chances of the entries to the few that make up an answer.
import type { Plan } from '../../../../../shared/plan';
import { dayOf } from './entries';
import { isLater } from './history';
import type { Measured } from './measure';

export interface Weighed extends Measured {
  /** That it is the answer. The chances of a question's entries add up to less than 1. */
  chance: number;
  /** Its chance if time played no part. That is high for a value that has been outdated. */
  timelessChance: number;
}

const MAX_SHOWN = 3;
// An entry with less than this share of the best one's chance only pads the answer.
const RUNNER_UP_SHARE = 1 / 3;
const MAX_EARLIER = 2;
const EARLIER_FROM_CHANCE = 0.2;

const newestFirst = (a: Weighed, b: Weighed): number => dayOf(b).localeCompare(dayOf(a));

/** What was written on another day is never the answer about a day, whatever its chance. */
export function isOfOtherDay({ candidate }: Measured, { when, newest }: Plan): boolean {
  const asksForDay = when !== undefined && when.kind !== 'period' && !newest;
  return asksForDay && candidate.passage.date !== undefined && !candidate.inRange;
}

/** The best entry and those that come close. `ranked` has the likeliest first. */
export function likeliestOf<T extends { chance: number }>(ranked: T[]): T[] {
  const best = ranked[0]?.chance ?? 0;
  return ranked.slice(0, MAX_SHOWN).filter(({ chance }) => chance > 0 && chance >= best * RUNNER_UP_SHARE);
}

/** The earlier values of the fact that the best entry gives, newest first. */
export function earlierThan(best: Weighed, ranked: Weighed[]): Weighed[] {
  const close = likeliestOf(ranked);
  return ranked
    .filter((entry) => isLater(best, entry) && entry.text !== best.text)
    .filter((entry) => close.includes(entry) || entry.timelessChance >= EARLIER_FROM_CHANCE)
    .slice(0, MAX_EARLIER)
    .sort(newestFirst);
}
