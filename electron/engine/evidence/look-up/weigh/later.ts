import { isTableFile } from '../../../../../shared/formats';
import { allOf, type Filter } from '../../../../../shared/filter';
import { unranked, type Candidate } from '../../../search/candidate';
import { retrieve } from '../../../search/retrieve';
import type { Searcher } from '../../../search/searcher';
import { addDays } from '../../../text/days';
import { lastDayOf, type Asked } from './asked';
import { dayOf, type Entry } from './entries';

const PASSAGES_SOUGHT = 20;
const ALIKE_PASSAGES = 5;
const NEWEST_PASSAGES = 3;

/**
 * Passages that may have outdated an entry. People seldom repeat the subject when a fact changes: "Ann is leaving"
 * answers "who do I deal with at the bank?". So these are searched for with the entry's words as well as the question's.
 */
export async function laterPassages(searcher: Searcher, { plan, keywords }: Asked, old: Entry): Promise<Candidate[]> {
  const until = lastDayOf(plan);
  const from = dayOf(old) ? addDays(dayOf(old), 1) : '0000-01-01';
  if (from > until) return [];
  const later: Filter = { kind: 'days', days: { from, to: until } };
  const filter = allOf(plan.filter, later);
  const search = { subject: `${plan.subject} ${old.text}`, filter, language: plan.language };
  const found = await retrieve(searcher, search, PASSAGES_SOUGHT, 'hybrid');
  // A bank's export holds the old value and its words dozens of times, and would take every place.
  const alike = found.filter(({ passage }, i) => {
    const before = found.slice(0, i).filter((other) => other.passage.noteId === passage.noteId);
    return before.length < (isTableFile(passage.path) ? 1 : 2);
  });

  // Of a hundred weighings that match equally well, a search may not bring the last.
  const patterns = keywords.filter(({ isInNotes }) => isInNotes).map(({ pattern }) => pattern);
  const { index } = searcher;
  const newest = patterns.length > 0 ? index.keywords.newest(patterns, until, NEWEST_PASSAGES, filter) : [];
  const passages = [...alike.slice(0, ALIKE_PASSAGES).map(({ passage }) => passage), ...index.passages.byIds(newest)];
  // Their match with the question alone is not known, so they start level with the entry that they may replace.
  return passages.map((passage) => ({
    ...unranked(passage, old.candidate.score),
    inRange: plan.when !== undefined && (passage.date?.from ?? '') >= plan.when.from,
  }));
}
