import type { Scored } from './keyword-store';
import type { Pattern } from './match-syntax';

// BM25's usual constants, as FTS5 has them.
const K1 = 1.2;
const B = 0.75;

function occurrences(spaced: string, pattern: Pattern): number {
  const wanted = pattern.endsWith('*') ? ` ${pattern.slice(0, -1)}` : ` ${pattern} `;
  let count = 0;
  for (let at = spaced.indexOf(wanted); at >= 0; at = spaced.indexOf(wanted, at + 1)) count++;
  return count;
}

export const holds = (terms: string, pattern: Pattern): boolean => occurrences(` ${terms} `, pattern) > 0;

/** The rarest patterns that together are held by no more than this many rows. */
export function rarest(patterns: Pattern[], counts: number[], rows: number): Pattern[] {
  let left = rows;
  return patterns
    .map((pattern, i) => ({ pattern, count: counts[i] ?? 0 }))
    .sort((a, b) => a.count - b.count)
    .flatMap(({ pattern, count }) => ((left -= count) >= 0 ? pattern : []));
}

/** BM25 of a few rows, best first, with the weights of the whole index. */
export function rescore(rows: { id: number; terms: string }[], patterns: Pattern[], weights: number[]): Scored[] {
  const meanLength = rows.reduce((sum, { terms }) => sum + terms.length, 0) / rows.length;
  return rows
    .map(({ id, terms }) => {
      const spaced = ` ${terms} `;
      const damping = K1 * (1 - B + (B * terms.length) / meanLength);
      const score = patterns.reduce((sum, pattern, i) => {
        const count = occurrences(spaced, pattern);
        return sum + ((weights[i] ?? 0) * count * (K1 + 1)) / (count + damping);
      }, 0);
      return { id, score };
    })
    .sort((a, b) => b.score - a.score);
}
