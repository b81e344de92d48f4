// How surely a word of a question means a name in the notes: by its spelling, its cues, or its meaning.
import { dot } from '../../base/dot';
import type { Embedder } from '../../models/models';
import type { Column } from '../../notes/records/column';
import { cuesIn, dimensionOf, formsOf } from '../../text/figure-words';
import type { Cue } from '../../text/language-file';
import { fold, terms, words } from '../../text/terms';
import { wordsIn } from '../tokens';
import type { Word } from './request';

/** The cosine of two texts, which is 0 until both have been `learned`. */
export interface Meanings {
  learn(texts: string[]): Promise<void>;
  cosine(a: string, b: string): number;
}

/** A likeness of 1 is the same word, and this one a part of it or a word for the same thing. */
export const AKIN = 0.9;
// Fewer letters are part of too many words. What is left over must be a word too, or "Costco" would be a cost.
const MIN_PART_LETTERS = 4;
const VECTORS_KEPT = 5000;
const QUANTITIES: Cue[] = [
  'spent',
  'earned',
  'balance',
  'beforeTax',
  'withTax',
  'distance',
  'height',
  'duration',
  'weight',
  'rating',
  'upper',
  'lower',
];

const vectors = new Map<string, Float32Array>();

/** Give it the English embedder. The multilingual one finds almost any two single words alike. */
export function meaningsBy(embedder: Embedder | undefined): Meanings {
  const keyOf = (text: string): string => `${embedder?.fingerprint} ${text.toLowerCase()}`;
  if (vectors.size > VECTORS_KEPT) vectors.clear();
  return {
    async learn(texts) {
      const unknown = [...new Set(texts.map((text) => text.toLowerCase()))].filter((text) => !vectors.has(keyOf(text)));
      const found = unknown.length > 0 ? await embedder?.embed('query', unknown) : undefined;
      for (const [i, vector] of (found ?? []).entries()) vectors.set(keyOf(unknown[i] ?? ''), vector);
    },
    cosine(a, b) {
      const [first, second] = [vectors.get(keyOf(a)), vectors.get(keyOf(b))];
      const floor = embedder?.spec.unrelatedCosine ?? 0;
      return first && second ? Math.min(AKIN, Math.max(0, (dot(first, second) - floor) / (1 - floor))) : 0;
    },
  };
}

/** "Dads" and "dad's" are both "dad". */
export const termsOf = ({ tokens }: Word): string[] => tokens.flatMap(({ text }) => terms(text.replace(/['’]s$/, '')));

export function bySpelling(word: Word, name: string): number {
  const named = terms(name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '));
  // "With tax" does not name the column "Tax".
  if (word.tokens.length > 1)
    return Number(` ${wordsIn(name).join(' ')} `.includes(` ${word.tokens.map((it) => it.word).join(' ')} `));
  const own = termsOf(word);
  if (own.every((term) => formsOf(term).some((form) => named.includes(form)))) return 1;
  if (word.initials.some((initials) => named.includes(initials))) return AKIN;
  // Stems are too short for this: "resting" is no part of "restaurant".
  const spelled = word.tokens[0].word;
  const isPart = (part: string, whole: string): boolean =>
    Math.min(part.length, whole.length - part.length + 1) >= MIN_PART_LETTERS &&
    (whole.startsWith(part) || whole.endsWith(part));
  return words(name).some((other) => isPart(spelled, other) || isPart(other, spelled)) ? AKIN : 0;
}

export function likenessToColumn(word: Word, column: Column, meanings: Meanings): number {
  const cues = [...cuesIn(column.name), dimensionOf(column.unit)];
  const asked = [...word.cues, dimensionOf(word.unit)];
  const isSameQuantity = QUANTITIES.some((cue) => cues.includes(cue) && asked.includes(cue));
  const isSameUnit = word.unit !== undefined && fold(word.unit) === fold(column.unit ?? '');
  const akin = isSameQuantity || isSameUnit ? AKIN : 0;
  // A way of asking, such as "times" or "with tax", has only the meaning of its cue.
  if (word.cues.some((cue) => ['times', 'beforeTax', 'withTax'].includes(cue))) return akin;
  return Math.max(bySpelling(word, column.name), akin, meanings.cosine(word.text, column.name));
}
