import type { DayRange } from '../../../shared/answer';
import { allOf, type Filter } from '../../../shared/filter';
import type { Intent, Plan } from '../../../shared/plan';
import type { NoteIndex } from '../store/note-index';
import { dayOf } from '../text/days';
import type { Language } from '../text/language';
import type { Time } from './time/times';

/** Where and when a question is asked. */
export interface Setting {
  index: NoteIndex;
  now: Date;
  /** The filters that were typed with the question. */
  typed: Filter;
  /** Those, and the notes that the user chose to keep to. */
  scope: Filter;
}

/** A plan with nothing in it yet but what was typed as filters. */
export function barePlan(intent: Intent, language: Language, { typed, now }: Setting): Plan {
  return { intent, subject: '', filter: typed, language, today: dayOf(now) };
}

/** The likeliest meaning of a time for which the notes have anything: "in March" is the last March with notes. */
export function daysWithNotes(
  { ranges }: Time,
  { index, scope }: Setting,
  filterFor = (days: DayRange): Filter => ({ kind: 'days', days }),
): DayRange | undefined {
  return ranges.find((days) => index.filters.count(allOf(scope, filterFor(days)), 1) > 0);
}
