import { termOf, words } from './terms';

/** A word as the index keeps it for correcting spelling. */
export type Word = [length: number, word: string, term: string, letters: number];

// Numbers and codes are never corrected. Any two-letter word is near any other, and longer runs are no words.
const CORRECTABLE = /^\p{L}{3,24}$/u;
const LETTER_BITS = 30;

export const isCorrectable = (word: string): boolean => CORRECTABLE.test(word);

/** A bit for each letter of the word. One edit sets at most one bit and clears at most one, which rules most words out. */
export function letterBits(word: string): number {
  let bits = 0;
  for (let i = 0; i < word.length; i++) bits |= 1 << (word.charCodeAt(i) % LETTER_BITS);
  return bits;
}

export function vocabularyOf(text: string): Word[] {
  return [...new Set(words(text))]
    .filter(isCorrectable)
    .map((word) => [word.length, word, termOf(word), letterBits(word)]);
}

/** The fewest letters to add, drop, change or swap with a neighbour: the Damerau-Levenshtein distance. */
export function editDistance(a: string, b: string): number {
  const width = b.length + 1;
  const table = new Uint8Array((a.length + 1) * width);
  const at = (i: number, j: number): number => table[i * width + j] ?? 0;
  for (let i = 0; i <= a.length; i++) {
    for (let j = 0; j <= b.length; j++) {
      let edits = i + j;
      if (i > 0 && j > 0) {
        const changed = at(i - 1, j - 1) + Number(a[i - 1] !== b[j - 1]);
        edits = Math.min(changed, at(i - 1, j) + 1, at(i, j - 1) + 1);
      }
      if (i > 1 && j > 1) {
        // The two letters of a swap may have had others added or dropped between them.
        const k = a.lastIndexOf(b.charAt(j - 1), i - 2);
        const l = b.lastIndexOf(a.charAt(i - 1), j - 2);
        if (k >= 0 && l >= 0) edits = Math.min(edits, at(k, l) + (i - k - 2) + 1 + (j - l - 2));
      }
      table[i * width + j] = edits;
    }
  }
  return at(a.length, b.length);
}
