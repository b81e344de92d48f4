// In the note of a week or a month, "Thu 24/12" or "Tuesday" is a whole date.
import type { DayRange } from '../../../shared/answer';
import { addDays } from './days';
import { LANGUAGE_FILES } from './languages/all';
import { fold } from './terms';

const MAX_DAYS = 31;
const A_SUNDAY = '2000-01-02';
const LABEL = /^(?:(\p{L}{2,})\.?,? ?)?(?:(\d\d?)(?:([-/.]\d\d?)\.?|(\p{L}{2}|\.))?)?:?$/u;

const noonOf = (day: string): Date => new Date(`${day}T12:00`);

/** For each day from Sunday on, its names in the languages that Footnote knows. */
const WEEKDAYS = Array.from({ length: 7 }, (_, i) =>
  Object.keys(LANGUAGE_FILES).map((language) =>
    fold(noonOf(addDays(A_SUNDAY, i)).toLocaleDateString(language, { weekday: 'long' })),
  ),
);

/** The one day of the range that a label names, if it is nothing but a weekday, a day's number or both. */
export function dayWithin(label: string, { from, to }: DayRange): DayRange | undefined {
  const [, weekday, first, second, ordinal] = LABEL.exec(fold(label).trim()) ?? [];
  // A bare number may only count the sections.
  if ((!weekday && !second && !ordinal) || to > addDays(from, MAX_DAYS)) return undefined;
  const [a, b] = [Number(first), Number(second?.slice(1))];

  function isMeant(day: string): boolean {
    const date = noonOf(day);
    const [dayOfMonth, month] = [date.getDate(), date.getMonth() + 1];
    if (weekday && !WEEKDAYS[date.getDay()]?.some((name) => name.startsWith(weekday))) return false;
    if (second) return (a === dayOfMonth && b === month) || (a === month && b === dayOfMonth);
    return first === undefined || a === dayOfMonth;
  }
  const days = Array.from({ length: MAX_DAYS }, (_, i) => addDays(from, i)).filter((day) => day <= to && isMeant(day));
  return days[0] && days.length === 1 ? { from: days[0], to: days[0] } : undefined;
}
