// The lines that speak of a day, from the dates that notes/facts/dates.ts has indexed.
import type { DayRange } from '../../../../shared/answer';
import type { Filter } from '../../../../shared/filter';
import type { StoredFact } from '../../store/fact-store';
import type { NoteIndex } from '../../store/note-index';
import { addDays, dayOf, period } from '../../text/days';
import type { Line, LineReader } from './line';

export type Spoken = Line & { days: DayRange };

type Occurrence = { fact: StoredFact; days: DayRange };

// A date such as "March 2027" is too vague for a stretch that is shorter than this.
const MONTH_DAYS = 27;
// An open-ended range would repeat every birthday for thousands of years.
const MAX_YEARS = 10;
const HALF_YEAR_DAYS = 182;

const yearOf = (day: string): number => Number(day.slice(0, 4));

const isMonthOrMore = ({ from, to }: DayRange): boolean => addDays(from, MONTH_DAYS) <= to;

function startsIn(days: DayRange, range: DayRange): boolean {
  return range.from <= days.from && days.from <= range.to && (!isMonthOrMore(days) || isMonthOrMore(range));
}

/** In a year with no 29 February, that day is kept on the 28th. */
function dayIn(year: number, monthAndDay: string): string {
  const [month = 1, day = 1] = monthAndDay.split('-').map(Number);
  return (period(year, month, day) ?? period(year, month, day - 1))?.from ?? '';
}

function eachYear(index: NoteIndex, kind: StoredFact['kind'], range: DayRange): Occurrence[] {
  const first = yearOf(range.from);
  const years = Array.from({ length: Math.min(yearOf(range.to) - first + 1, MAX_YEARS) }, (_, i) => first + i);
  return index.facts.between(kind, '01-01', '12-31').flatMap((fact) =>
    years
      .map((year) => ({ from: dayIn(year, fact.key), to: dayIn(fact.value < fact.key ? year + 1 : year, fact.value) }))
      .filter((days) => startsIn(days, range))
      .map((days) => ({ fact, days })),
  );
}

function linesOf(index: NoteIndex, reader: LineReader, found: Occurrence[], filter: Filter): Spoken[] {
  const lines = found.flatMap(({ fact, days }) => reader.at(fact).map((line) => ({ ...line, days })));
  const within = index.filters.keep(
    lines.map(({ passage }) => passage.id),
    filter,
  );
  return lines.filter(({ passage }) => within.has(passage.id));
}

/** The dates that have a year, or were written on a known day. */
export function datesStatedIn(index: NoteIndex, reader: LineReader, ranges: DayRange[], filter: Filter): Spoken[] {
  const found = ranges.flatMap((range) =>
    index.facts
      .between('date', range.from, range.to)
      .map((fact) => ({ fact, days: { from: fact.key, to: fact.value } }))
      .filter(({ days }) => startsIn(days, range)),
  );
  return linesOf(index, reader, found, filter);
}

/** Birthdays, renewals and the like. */
export function yearlyDatesIn(index: NoteIndex, reader: LineReader, range: DayRange, filter: Filter): Spoken[] {
  return linesOf(index, reader, eachYear(index, 'yearly-date', range), filter);
}

/**
 * "8 January" in an undated note means the one that is nearest to when the note was last edited.
 * Where a copy has wiped out that time, it is taken as the nearest to today, and the line says that no year is given.
 */
export function yearlessDatesIn(
  index: NoteIndex,
  reader: LineReader,
  range: DayRange & { today: string },
  filter: Filter,
): Spoken[] {
  return linesOf(index, reader, eachYear(index, 'yearless-date', range), filter).flatMap((line) => {
    const { modifiedAt } = line.passage;
    const isCopy = index.filters.isCopyTime(modifiedAt);
    const written = isCopy ? range.today : dayOf(new Date(modifiedAt));
    // Nearer to the same day of the year before, it is a memory.
    if (line.days.from > addDays(written, HALF_YEAR_DAYS)) return [];
    return isCopy ? { ...line, text: `${line.text} (no year given)` } : line;
  });
}
