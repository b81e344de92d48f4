// A fact has a history: a later entry on the same thing outdates an earlier one, or a note with no date.
import { changeChance } from '../../../plan/intent/classify';
import type { KeywordStore } from '../../../store/keyword-store';
import { contentTerms } from '../../../text/language';
import { holdsTest, type Asked } from './asked';
import { dayOf, type Entry } from './entries';
import { likenessBetween, type Measured } from './measure';
import { valuesIn } from './values';

/** What two entries have in common. Each part runs from 0 to about 1. */
export interface Kinship {
  meaning: number;
  /** The rarest word of both that the question lacks. People name what they replace: "left Acme", "Ann is leaving". */
  rareWord: number;
  /** The same, of names alone. */
  rareName: number;
  /** Whether both give a figure in the same unit. */
  unit: number;
}

// The weight of a word that one passage in some three thousand holds.
const RARE = 8;

export const isLater = (a: Entry, b: Entry): boolean => dayOf(a) > dayOf(b);

/** The kinship of each entry with each other. */
export function kinshipsOf(entries: Measured[], { keywords }: Asked, store: KeywordStore): Kinship[][] {
  const isOwn = (term: string): boolean => !/\d/.test(term) && !keywords.some(holdsTest(term));
  const profiles = entries.map((entry) => ({
    ...valuesIn(entry.text),
    terms: [...new Set(contentTerms(entry.text))].filter(isOwn),
    entry,
  }));
  const uses = Map.groupBy(
    profiles.flatMap(({ terms }) => terms),
    String,
  );
  const shared = [...uses].flatMap(([term, all]) => (all.length > 1 ? term : []));
  const weights = store.weights(shared);
  const rarest = (terms: string[]): number =>
    Math.min(1, Math.max(0, ...terms.map((term) => weights[shared.indexOf(term)] ?? 0)) / RARE);

  return profiles.map((a) =>
    profiles.map((b) => {
      const inBoth = a.terms.filter((term) => b.terms.includes(term));
      return {
        meaning: likenessBetween(a.entry, b.entry),
        rareWord: rarest(inBoth),
        rareName: rarest(inBoth.filter((term) => a.names.includes(term) || b.names.includes(term))),
        unit: Number(a.measures.some((unit) => b.measures.includes(unit))),
      };
    }),
  );
}

/** The entries that are later than one of `old`, the likeliest to have outdated it first. */
export function likelyUpdates(old: Measured[], entries: Measured[], kinships: Kinship[][]): Measured[] {
  const promises = entries.flatMap((entry, j) => {
    const kin = old.flatMap((it) => (isLater(entry, it) ? (kinships[entries.indexOf(it)]?.[j] ?? []) : []));
    const closest = Math.max(...kin.map(({ meaning, rareWord }) => meaning + rareWord / 2));
    const promise = closest + (entry.likeness?.whole ?? 0) + changeChance(entry.text) / 2;
    return kin.length > 0 && !entry.isRow ? { entry, promise } : [];
  });
  return promises.sort((a, b) => b.promise - a.promise).map(({ entry }) => entry);
}
