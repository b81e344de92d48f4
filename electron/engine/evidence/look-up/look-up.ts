import type { Plan } from '../../../../shared/plan';
import { ownWordsFirst } from '../../search/own-words';
import { retrieve } from '../../search/retrieve';
import type { Searcher } from '../../search/searcher';
import type { Depth, Found } from '../evidence';
import { followLinks } from './follow-links';
import { preferNewest } from './newest/prefer-newest';

/** The best matches, and with them what a match alone would miss: the newest entry, and a linked note. */
export async function lookUp(searcher: Searcher, plan: Plan, { limit, stages = 'full' }: Depth): Promise<Found> {
  let candidates = await retrieve(searcher, plan, limit, stages);
  if (stages === 'full') {
    if (plan.newest) candidates = await preferNewest(searcher, plan, candidates);
    candidates = await followLinks(searcher, plan, ownWordsFirst(plan, candidates));
  }
  return { kind: 'passages', plan, candidates: candidates.slice(0, limit) };
}
