import type { Plan } from '../../../../shared/plan';
import type { Candidate } from '../../search/candidate';
import { retrieve } from '../../search/retrieve';
import { searchTextOf } from '../../search/search-text';
import type { Searcher } from '../../search/searcher';
import type { Found } from '../evidence';

// The share of its words that the best passage holds, and the chance by its wording, must together come to this.
const NEEDED = 1.1;
// Even a passage that the reranker takes for an answer cannot outweigh less of a chance than this.
const LEAST_CHANCE = 0.25;
// A passage on the old subject that matches the new words this nearly as well is the one meant.
const RIVAL_SHARE = 0.7;

/** How well a passage matches the question's own words, whatever the conversation added to its score. */
const ownMatch = ({ keyword, similarity = 0 }: Candidate): number => keyword + similarity;

/** Whether a question finds better evidence alone than as a follow-up. Then it is none, whatever pronouns it holds. */
export async function standsAlone(
  searcher: Searcher,
  { plan, candidates: [best] }: Found,
  asFollowUp: Plan,
): Promise<boolean> {
  if (!best) return false;
  const passageId = best.passage.id;
  const { keywords } = searcher.index;
  function shareHeld({ subject, language }: Plan): number {
    const { patterns } = searchTextOf(subject, language);
    return keywords.coverage(passageId, patterns, keywords.weights(patterns));
  }
  const chance = plan.conversation?.chanceOfNew ?? 1;
  const isGood = shareHeld(plan) + chance >= NEEDED || ((best.relevance ?? 0) > 0 && chance >= LEAST_CHANCE);
  if (!isGood) return false;

  const [rival] = await retrieve(searcher, { ...asFollowUp, filter: plan.filter }, 1, 'hybrid');
  // One passage for both readings is on the old subject if it holds most of the old question too.
  if (rival?.passage.id === passageId) return shareHeld(asFollowUp) < RIVAL_SHARE;
  return !rival || ownMatch(rival) < ownMatch(best) * RIVAL_SHARE;
}
