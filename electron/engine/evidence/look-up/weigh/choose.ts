// From the chances of the entries to the few that make up an answer.
import type { Plan } from '../../../../../shared/plan';
import { asksOfDay } from './asked';
import type { Chances } from './confidence';
import { dayOf } from './entries';
import type { Measured } from './measure';

export interface Weighed extends Measured {
  /** That it is the answer. The chances of a question's entries add up to less than 1. */
  chance: number;
}

const MAX_SHOWN = 3;
// An entry with less than this share of the best one's chance only pads the answer.
const RUNNER_UP_SHARE = 1 / 3;
const MAX_EARLIER = 3;
const EARLIER_FROM_CHANCE = 0.05;

const newestFirst = (a: Weighed, b: Weighed): number => dayOf(b).localeCompare(dayOf(a));

/** What was written on another day is never the answer about a day, whatever its chance. */
export function isOfOtherDay({ candidate }: Measured, plan: Plan): boolean {
  return asksOfDay(plan) && !plan.newest && candidate.passage.date !== undefined && !candidate.inRange;
}

/** The best entry and those that come close. `ranked` has the likeliest first. */
export function likeliestOf<T extends { chance: number }>(ranked: T[]): T[] {
  const best = ranked[0]?.chance ?? 0;
  return ranked.slice(0, MAX_SHOWN).filter(({ chance }) => chance > 0 && chance >= best * RUNNER_UP_SHARE);
}

/** The entries that this one has outdated, and those that they had, newest first. `all` is in the order of `chances`. */
export function earlierThan(best: Weighed, all: Weighed[], { inherited }: Chances): Weighed[] {
  function outdatedBy(entry: Weighed): Weighed[] {
    const handed = [...(inherited[all.indexOf(entry)] ?? [])].filter(([, chance]) => chance >= EARLIER_FROM_CHANCE);
    const direct = handed.flatMap(([i]) => all[i] ?? []);
    return [...direct, ...direct.flatMap(outdatedBy)];
  }
  const earlier = [...new Set(outdatedBy(best))].filter(({ text }) => text !== best.text);
  return earlier.sort(newestFirst).slice(0, MAX_EARLIER);
}
