import type { DayRange } from '../../../../shared/answer';
import type { When } from '../../../../shared/plan';
import { addDays, dayAt, dayOf, weekOf } from '../../text/days';
import type { Unit } from '../../text/language-file';

/** What the words for a time may mean. */
export interface Time {
  /** The likeliest first: "in March" is the last March that has any notes. */
  ranges: DayRange[];
  /** What they mean of something that is due: the next Monday, the next March. */
  coming: DayRange;
  kind: When['kind'];
  /** A month, season or year with no word such as "in" before it may be a name or a number. */
  isBare?: boolean;
  /** "On this day" means all of its ranges. */
  isEveryYear?: boolean;
}

export const EARLIEST = '0000-01-01';
export const LATEST = '9999-12-31';

const YEARS_BACK = 15;
// What was due this long ago may well be still open, and asked about.
const JUST_OVER_DAYS = 90;
const MONTHS_IN: Partial<Record<Unit, number>> = { month: 1, quarter: 3, half: 6, year: 12 };
const DAYS_IN: Record<Unit, number> = { day: 1, week: 7, weekend: 7, month: 30.4, quarter: 91, half: 182, year: 365 };

export const once = (range: DayRange, kind: Time['kind']): Time => ({ ranges: [range], coming: range, kind });

export function months(year: number, first: number, count: number): DayRange {
  return { from: dayAt(year, first, 1), to: dayAt(year, first + count, 0) };
}

/** A time that comes round each year, such as "5 May" or "the summer". */
export function yearly(
  now: Date,
  kind: Time['kind'],
  inYear: (year: number) => DayRange | undefined,
): Time | undefined {
  const today = dayOf(now);
  const latestFirst = Array.from({ length: YEARS_BACK }, (_, i) => inYear(now.getFullYear() + 1 - i) ?? []).flat();
  const begun = latestFirst.filter(({ from }) => from <= today);
  const ahead = latestFirst.filter(({ from }) => from > today).toReversed();
  const coming = latestFirst.findLast(({ to }) => to >= addDays(today, -JUST_OVER_DAYS)) ?? begun[0];
  return coming && { ranges: [...begun, ...ahead], coming, kind };
}

/** The calendar day, week, month or the like that lies this many after the present one. */
export function unitAhead(unit: Unit, count: number, now: Date): DayRange {
  const length = MONTHS_IN[unit];
  if (length) return months(now.getFullYear(), (Math.floor(now.getMonth() / length) + count) * length + 1, length);
  const day = addDays(dayOf(now), count * DAYS_IN[unit]);
  if (unit === 'day') return { from: day, to: day };
  const week = weekOf(day);
  return unit === 'week' ? week : { from: addDays(week.to, -1), to: week.to };
}

/** From today, this many units forward or, for a negative count, back. */
export function stretchFromToday(unit: Unit, count: number, now: Date): DayRange {
  const today = dayOf(now);
  const other = addDays(today, Math.round(count * DAYS_IN[unit]));
  return count < 0 ? { from: other, to: today } : { from: today, to: other };
}

/** The same change to each thing that a time may mean. Nothing, if that leaves no meaning. */
export function changed(time: Time, change: (range: DayRange) => DayRange | undefined): Time | undefined {
  const ranges = time.ranges.flatMap((range) => change(range) ?? []);
  const coming = change(time.coming) ?? ranges[0];
  return coming && { ranges: ranges.length > 0 ? ranges : [coming], coming, kind: time.kind };
}

/** "June" within "last year". */
export function within(inner: Time, outer: Time): Time | undefined {
  const [bounds, ...others] = outer.ranges;
  if (!bounds || others.length > 0 || inner.ranges.length < 2) return undefined;
  return changed(inner, (range) => (range.from >= bounds.from && range.from <= bounds.to ? range : undefined));
}

/** From the last start of the one before the other, to the end of the other. */
export function between(first: Time, last: Time): Time | undefined {
  const starts = [...first.ranges, first.coming].map(({ from }) => from).sort();
  return changed(last, (range) => {
    const from = starts.findLast((start) => start <= range.from);
    return from ? { from, to: range.to } : undefined;
  });
}
