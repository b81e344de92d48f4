// From the chances of the entries to the few that make up an answer.
import type { Plan } from '../../../../../shared/plan';
import { asksOfDay, holdsTest, type Keyword } from './asked';
import type { Chances } from './confidence';
import { dayOf, isInList, type Entry } from './entries';
import { isLater } from './history';
import type { Measured } from './measure';

export interface Weighed extends Measured {
  /** That it is the answer. The chances of a question's entries add up to less than 1. */
  chance: number;
}

const MAX_SHOWN = 3;
// An entry with less than this share of the best one's chance only pads the answer.
export const RUNNER_UP_SHARE = 1 / 3;
const MAX_HISTORY = 4;
// A later entry leads if it took over this share of the best one's chance. Any less, and too many leads are off the subject.
const UPDATE_SHARE = 0.15;

export const likeliestFirst = (a: Weighed, b: Weighed): number => b.chance - a.chance;
const newestFirst = (a: Weighed, b: Weighed): number => dayOf(b).localeCompare(dayOf(a));

/** What was written on another day is never the answer about a day, whatever its chance. */
export function isOfOtherDay(entry: Measured, plan: Plan): boolean {
  if (plan.newest) return plan.when !== undefined && dayOf(entry) > plan.when.to;
  return asksOfDay(plan) && dayOf(entry) !== '' && !entry.candidate.inRange;
}

/** Where the question matches what stands over a list and not this item, it asks for the whole list. */
export function standsForList(entry: Entry, keywords: Keyword[]): boolean {
  const isAbove = holdsTest(`${entry.candidate.passage.names} ${entry.above.join(' ')}`);
  const isSingledOut = keywords.some((keyword) => holdsTest(entry.text)(keyword) && !isAbove(keyword));
  return isInList(entry) && !isSingledOut && keywords.some(isAbove);
}

/** A list is quoted whole, so its likeliest item gets the chances of all. `ranked` has the likeliest first. */
export function poolLists(ranked: Weighed[], keywords: Keyword[]): void {
  const items = ranked.filter((entry) => standsForList(entry, keywords));
  const lists = Map.groupBy(items, ({ candidate, above }) => `${candidate.passage.id} ${above.join()}`);
  for (const [first, ...others] of lists.values()) {
    for (const item of others) {
      if (first) first.chance += item.chance;
      item.chance = 0;
    }
  }
  ranked.sort(likeliestFirst);
}

/** The best entry and those that come close. `ranked` has the likeliest first. */
export function likeliestOf<T extends { chance: number }>(ranked: T[]): T[] {
  const best = ranked[0]?.chance ?? 0;
  return ranked.slice(0, MAX_SHOWN).filter(({ chance }) => chance > 0 && chance >= best * RUNNER_UP_SHARE);
}

/**
 * The entry with those that may have outdated it and those that it has outdated, newest first.
 * An old dose given as current is worse than a needless quote above the right one, so a likely update is enough to lead.
 * `all` is in the order of `chances`.
 */
export function historyOf(best: Weighed, all: Weighed[], { inherited }: Chances, { newest }: Plan): Weighed[] {
  const handed = (from: Weighed, to: Weighed): number => inherited[all.indexOf(to)]?.get(all.indexOf(from)) ?? 0;
  const isTelling = (from: Weighed, to: Weighed): boolean => handed(from, to) > best.chance * UPDATE_SHARE;
  function after(entry: Weighed): Weighed[] {
    const [next] = all.filter((it) => isTelling(entry, it)).sort((a, b) => handed(entry, b) - handed(entry, a));
    return next ? [next, ...after(next)] : [];
  }
  function before(entry: Weighed): Weighed[] {
    const direct = all.filter((it) => isTelling(it, entry));
    return [...direct, ...direct.flatMap(before)];
  }
  // Where the newest is asked for in so many words, the chances favour it already, so it has to come close by itself.
  const close = likeliestOf(all.toSorted(likeliestFirst)).filter((it) => isLater(it, best));
  const later = newest === 'asked' ? close : after(best);
  return [...new Set([best, ...later, ...before(best)])].sort(newestFirst).slice(0, MAX_HISTORY);
}
