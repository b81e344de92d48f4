import { allOf, type Filter } from '../../../../../shared/filter';
import { unranked, type Candidate } from '../../../search/candidate';
import { retrieve } from '../../../search/retrieve';
import type { Searcher } from '../../../search/searcher';
import { addDays } from '../../../text/days';
import type { Asked } from './asked';
import { dayOf, type Entry } from './entries';

const ALIKE_PASSAGES = 4;
const NEWEST_PASSAGES = 3;

/**
 * Passages that may have outdated the best entry. People seldom repeat the subject when a fact changes: "Dana is leaving"
 * answers "who do I deal with at the bank?". So these are searched for with the entry's words as well as the question's.
 */
export async function laterPassages(searcher: Searcher, { plan, keywords }: Asked, best: Entry): Promise<Candidate[]> {
  const [until = ''] = [plan.today, plan.when?.to ?? []].flat().sort();
  const from = dayOf(best) ? addDays(dayOf(best), 1) : '0000-01-01';
  if (from > until) return [];
  const later: Filter = { kind: 'days', days: { from, to: until } };
  const filter = allOf(plan.filter, later);
  const search = { subject: `${plan.subject} ${best.text}`, filter, language: plan.language };
  const alike = await retrieve(searcher, search, ALIKE_PASSAGES, 'hybrid');

  // Of a hundred weighings that match equally well, a search may not bring the last.
  const patterns = keywords.filter(({ isInNotes }) => isInNotes).map(({ pattern }) => pattern);
  const { index } = searcher;
  const newest = patterns.length > 0 ? index.keywords.newest(patterns, until, NEWEST_PASSAGES, filter) : [];
  const passages = new Map([...index.passages.byIds(newest), ...alike.map(({ passage }) => passage)].map((it) => [it.id, it]));
  // Their match with the question alone is not known, so they start level with the entry that they may replace.
  return [...passages.values()].map((passage) => ({
    ...unranked(passage, best.candidate.score),
    inRange: plan.when !== undefined && (passage.date?.from ?? '') >= plan.when.from,
  }));
}
