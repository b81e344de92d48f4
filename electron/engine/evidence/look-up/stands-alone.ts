import { searchTextOf } from '../../search/search-text';
import type { KeywordStore } from '../../store/keyword-store';
import type { Found } from '../evidence';

// The share of its words that the best passage holds, and the chance by its wording, must together come to this.
const NEEDED = 1.1;
// Even a passage that the reranker takes for an answer cannot outweigh less of a chance than this.
const LEAST_CHANCE = 0.25;

/** Whether a question finds a good passage without the conversation. Then it is no follow-up, whatever pronouns it holds. */
export function standsAlone({ plan, candidates: [best] }: Found, keywords: KeywordStore): boolean {
  if (!best) return false;
  const { patterns } = searchTextOf(plan.subject, plan.language);
  const chance = plan.conversation?.chanceOfNew ?? 1;
  const held = keywords.coverage(best.passage.id, patterns, keywords.weights(patterns));
  return held + chance >= NEEDED || ((best.relevance ?? 0) > 0 && chance >= LEAST_CHANCE);
}
