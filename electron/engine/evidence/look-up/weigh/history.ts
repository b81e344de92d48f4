// A fact has a history: a later entry on the same thing outdates an earlier one, or a note with no date.
import { dot } from '../../../base/dot';
import type { KeywordStore } from '../../../store/keyword-store';
import { contentTerms } from '../../../text/language';
import { softmax } from '../../../base/softmax';
import { dayOf } from './entries';
import type { Measured } from './measure';
import { valuesIn } from './values';

/** What two entries have in common. Each part runs from 0 to about 1. */
export interface Kinship {
  meaning: number;
  /** The rarest word that both have. People name what they replace: "left Acme", "Ann is leaving". */
  rareWord: number;
  /** Whether both give a figure in the same unit. */
  unit: number;
}

/** The kinship of each entry with each other. */
export function kinshipsOf(entries: Measured[], store: KeywordStore): Kinship[][] {
  const profiles = entries.map(({ text, likeness }) => ({
    terms: contentTerms(text).filter((term) => !/\d/.test(term)),
    units: valuesIn(text).measures,
    vector: likeness?.vector,
  }));
  const uses = Map.groupBy(profiles.flatMap(({ terms }) => terms), String);
  const shared = [...uses].flatMap(([term, all]) => (all.length > 1 ? term : []));
  const weights = store.weights(shared);
  const highest = Math.max(1, ...weights);
  const rarity = new Map(shared.map((term, i) => [term, (weights[i] ?? 0) / highest]));
  return profiles.map((a) =>
    profiles.map((b) => ({
      meaning: a.vector && b.vector ? Math.max(0, dot(a.vector, b.vector)) : 0,
      rareWord: Math.max(0, ...a.terms.map((term) => (b.terms.includes(term) ? (rarity.get(term) ?? 0) : 0))),
      unit: Number(a.units.some((unit) => b.units.includes(unit))),
    })),
  );
}

export const isLater = (a: Measured, b: Measured): boolean => dayOf(a) > dayOf(b);

/**
 * How an entry stands in time to the others, each counted by its share of the match with the question: how much of that
 * match is older and akin to it, so that it may be an update, and how much is newer, so that it may be outdated.
 */
export function historyOf(entries: Measured[], kinships: Kinship[][], matches: number[]): Record<string, number>[] {
  const shares = softmax(matches);
  return entries.map((entry, i) => {
    function among(isCounted: (other: Measured) => boolean, part: (kinship: Kinship) => number): number {
      const parts = (kinships[i] ?? []).map(part);
      return entries.reduce((sum, other, j) => sum + (isCounted(other) ? (shares[j] ?? 0) * (parts[j] ?? 0) : 0), 0);
    }
    const isOlder = (other: Measured): boolean => isLater(entry, other);
    const isNewer = (other: Measured): boolean => isLater(other, entry);
    return {
      dated: Number(dayOf(entry) !== ''),
      afterMatch: among(isOlder, () => 1),
      updatesByMeaning: among(isOlder, ({ meaning }) => meaning),
      updatesByWord: among(isOlder, ({ rareWord }) => rareWord),
      updatesByUnit: among(isOlder, ({ unit }) => unit),
      beforeMatch: among(isNewer, () => 1),
      outdatedByMeaning: among(isNewer, ({ meaning }) => meaning),
      outdatedByWord: among(isNewer, ({ rareWord }) => rareWord),
    };
  });
}
