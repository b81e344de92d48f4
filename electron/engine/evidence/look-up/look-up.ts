import type { Plan } from '../../../../shared/plan';
import { ownWordsFirst } from '../../search/own-words';
import { retrieve } from '../../search/retrieve';
import type { Searcher } from '../../search/searcher';
import type { Depth, Found } from '../evidence';
import { followLinks } from './follow-links';
import { withNewestOfLog } from './log';

/** The best matches, and with them what a match alone would miss: a log's newest entry, and a linked note. */
export async function lookUp(searcher: Searcher, plan: Plan, { limit, stages = 'full' }: Depth): Promise<Found> {
  let candidates = await retrieve(searcher, plan, limit, stages);
  if (stages === 'full') {
    candidates = withNewestOfLog(searcher.index, plan, candidates);
    candidates = await followLinks(searcher, plan, ownWordsFirst(plan, candidates));
  }
  return { kind: 'passages', plan, candidates: candidates.slice(0, limit) };
}
