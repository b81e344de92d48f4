import type { Found } from '../search/search';
import { contentTerms } from '../text/language';
import { shareHeld } from './check';

// With this share of the question's terms in one passage, its cosine does not matter.
const COVERING_SHARE = 0.6;
const RELEVANT_SIMILARITY = 0.35;
const JUDGED = 5;

/** Whether any of the best passages is relevant enough to answer from. */
export function passesGate({ query, candidates }: Found): boolean {
  const wanted = contentTerms(query.standalone, query.language);
  return candidates.slice(0, JUDGED).some(({ passage, similarity = 0, inRange, exact }) => {
    const share = shareHeld(wanted, `${passage.names} ${passage.context} ${passage.text}`);
    return inRange || exact === 1 || share >= COVERING_SHARE || similarity >= RELEVANT_SIMILARITY;
  });
}
