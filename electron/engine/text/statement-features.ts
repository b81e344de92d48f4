import { words } from './terms';

/** The words of a line of a note and each pair of neighbours, with all numbers alike. */
export function statementFeatures(text: string): string[] {
  const all = words(text).map((word) => (/\d/.test(word) ? '#' : word));
  const pairs = all.slice(1).map((word, i) => `${all[i]} ${word}`);
  return [...new Set(['', ...all, ...pairs])];
}
