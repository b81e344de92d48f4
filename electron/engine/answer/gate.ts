import type { Library } from '../library/library';
import { compounds, terms } from '../passages/terms';
import type { Found } from '../search/search';

// With this share of the question's terms in one passage, its cosine does not matter.
const COVERING_SHARE = 0.6;
const JUDGED = 5;

/** Whether any of the best passages is relevant enough to answer from. */
export function passesGate(library: Library, { query, candidates }: Found): boolean {
  const relevantCosine = library.embedder()?.spec.relevantCosine ?? Infinity;
  return candidates.slice(0, JUDGED).some(({ passage, cosine }) => {
    const text = `${passage.path} ${passage.context} ${passage.text}`;
    const held = new Set([...terms(text), ...compounds(text)]);
    const share = query.terms.filter((term) => held.has(term)).length / query.terms.length;
    return share >= COVERING_SHARE || (cosine ?? -1) >= relevantCosine;
  });
}
