import { searchTextOf } from '../../search/search-text';
import type { KeywordStore } from '../../store/keyword-store';
import type { Found } from '../evidence';

// By weight, of the question's words. Under this, its telling word is missing.
const HELD_SHARE = 0.6;

/** Whether a question finds a good passage without the conversation. Then it is no follow-up, whatever pronouns it holds. */
export function standsAlone({ plan, candidates: [best] }: Found, keywords: KeywordStore): boolean {
  if (!best) return false;
  const { patterns } = searchTextOf(plan.subject, plan.language);
  return (
    (best.relevance ?? 0) > 0 || keywords.coverage(best.passage.id, patterns, keywords.weights(patterns)) >= HELD_SHARE
  );
}
