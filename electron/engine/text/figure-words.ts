// What the languages call amounts, units and kinds of column. A log is often in another language than its owner's question.
import { entriesOf, type Cue } from './language-file';
import { LANGUAGE_FILES } from './languages/all';
import { fold, termOf, words } from './terms';

const FIGURES = Object.values(LANGUAGE_FILES).flatMap(({ figures }) => figures ?? []);

const pairsOf = <Key extends string>(lists: Partial<Record<Key, string>>): [phrase: string, key: Key][] =>
  Object.entries<string | undefined>(lists).flatMap(([key, list]) =>
    entriesOf(list).map((entry): [string, Key] => [words(entry).join(' '), key as Key]),
  );

const CUES = Map.groupBy(
  FIGURES.flatMap((it) => pairsOf<Cue>(it.words)),
  ([phrase]) => phrase,
);
const UNITS = new Map(FIGURES.flatMap((it) => pairsOf(it.units)));
const FORMS = new Map(
  FIGURES.flatMap(({ forms }) => forms).flatMap((list) => {
    const all = words(list).map(termOf);
    return all.map((term) => [term, all] as const);
  }),
);

/** Each unit's size in the first of its dimension. Nobody wants a height in kilometres, so lengths are of two kinds. */
const SIZES: Partial<Record<Cue, Record<string, number>>> = {
  duration: { min: 1, s: 1 / 60, h: 60 },
  distance: { m: 1, km: 1000, mi: 1609.344 },
  height: { cm: 1, mm: 0.1, m: 100 },
  weight: { g: 1, kg: 1000, lb: 453.59237 },
};

/** What the whole text is a word for. */
export const cuesOf = (text: string): Cue[] => (CUES.get(words(text).join(' ')) ?? []).map(([, cue]) => cue);

/** What any word or pair of words of a column's name is a word for. */
export function cuesIn(name: string): Cue[] {
  const all = words(name);
  return [...new Set([...all, ...all.slice(1).map((word, i) => `${all[i]} ${word}`)].flatMap(cuesOf))];
}

/** A unit's usual spelling, such as "km" or "€". */
export const unitOf = (word: string): string | undefined => (/^[\p{Sc}%]$/u.test(word) ? word : UNITS.get(fold(word)));

export function dimensionOf(unit = ''): Cue | undefined {
  if (/^(?:\p{Sc}|CHF)$/u.test(unit)) return 'money';
  return (Object.keys(SIZES) as Cue[]).find((dimension) => Object.hasOwn(SIZES[dimension] ?? {}, unit));
}

/** Nothing, where the one unit cannot be made the other. A number with no unit is taken to have the other. */
export function converted(number: number, from: string | undefined, to: string | undefined): number | undefined {
  if (from === undefined || to === undefined || from === to) return number;
  const sizes = Object.values(SIZES).find((it) => Object.hasOwn(it, from) && Object.hasOwn(it, to));
  return sizes && (number * (sizes[from] ?? 1)) / (sizes[to] ?? 1);
}

/** The terms of a word's forms that stemming does not join, such as "swim" and "swam". */
export const formsOf = (term: string): string[] => FORMS.get(term) ?? [term];
