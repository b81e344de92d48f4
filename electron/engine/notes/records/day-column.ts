// A column of dates. One cell may not tell its day from its month, but the others usually do.
import type { DayRange } from '../../../../shared/answer';
import { period } from '../../text/days';
import { entriesOf } from '../../text/language-file';
import { LANGUAGE_FILES } from '../../text/languages/all';
import { fold } from '../../text/terms';
import { findDate } from '../../text/written-date';

export interface DayColumn {
  days: (DayRange | undefined)[];
  /** A cell that could be read either way round, where nothing settles it. */
  unsettled?: string;
}

type Days = DayColumn['days'];

const NUMERIC = /^(?:\p{L}{2,9}\.?,? )?(\d\d?)([-/.]) ?(\d\d?)(?:\2 ?(\d{4}|\d\d)(?![\d.,])|\.?$)/u;
// As a spreadsheet writes it: 5-Mar-26.
const SHORT_YEAR = /^(\d\d?[- ]\p{L}{3,9}[- ])(\d\d)$/u;
// Besides its date, a cell may hold a weekday and a time.
const MAX_OTHER_LETTERS = 12;
const LAST_YEAR_OF_THIS_CENTURY = 69;

const ENGLISH_MONTHS = (LANGUAGE_FILES['en']?.dates?.months ?? []).map((list) => entriesOf(list)[0] ?? '');
const MONTHS = new Map(
  Object.values(LANGUAGE_FILES).flatMap(({ dates }) =>
    (dates?.months ?? []).flatMap((list, i) => entriesOf(list).map((name) => [fold(name), ENGLISH_MONTHS[i]] as const)),
  ),
);

function fullYear(digits: string): number {
  const year = Number(digits);
  return digits.length > 2 ? year : year + (year <= LAST_YEAR_OF_THIS_CENTURY ? 2000 : 1900);
}

function writtenDay(cell: string, knownYear?: number): DayRange | undefined {
  const english = fold(cell)
    .replace(/ de /g, ' ')
    .replace(/\p{L}{3,}/gu, (word) => MONTHS.get(word) ?? word)
    .replace(SHORT_YEAR, (_, start: string, year: string) => start + fullYear(year));
  const found = findDate(english, knownYear);
  if (!found) return undefined;
  const rest = english.slice(0, found.start) + english.slice(found.end);
  // The 2025-01 of the invoice number 2025-012 is no month, nor 2024.05 of an amount.
  const isAlone =
    rest.replace(/\P{L}/gu, '').length <= MAX_OTHER_LETTERS && !/^[-/.,]?\d/.test(english.slice(found.end));
  return isAlone ? found.range : undefined;
}

/** Whether the days only rise or only fall, as those of a log do. */
function isInOrder(days: Days): boolean {
  const all = days.flatMap((day) => day?.from ?? []);
  const steps = all.slice(1).map((day, i) => Math.sign(day.localeCompare(all[i] ?? '')));
  return !(steps.includes(1) && steps.includes(-1));
}

/** `knownYear` is for dates that leave theirs out. */
export function readDayColumn(cells: string[], knownYear?: number): DayColumn {
  const distinct = new Map(
    [...new Set(cells)].map((cell) => {
      const [, a, mark, b, year] = NUMERIC.exec(cell) ?? [];
      const inYear = year ? fullYear(year) : knownYear;
      // With no year, 5.3 is more likely an amount than a day.
      if (!a || !inYear || (!year && mark === '.' && !cell.endsWith('.'))) {
        const day = a ? undefined : writtenDay(cell, knownYear);
        return [cell, { dayFirst: day, monthFirst: day }];
      }
      const dayFirst = period(inYear, Number(b), Number(a));
      // Nobody who writes dates with points puts the month first.
      return [cell, { dayFirst, monthFirst: mark === '.' ? dayFirst : period(inYear, Number(a), Number(b)) }];
    }),
  );
  const dayFirst = cells.map((cell) => distinct.get(cell)?.dayFirst);
  const monthFirst = cells.map((cell) => distinct.get(cell)?.monthFirst);
  const differing = cells.find((_, i) => dayFirst[i]?.from !== monthFirst[i]?.from);
  if (differing === undefined) return { days: dayFirst };

  const read = (days: Days): number => days.filter(Boolean).length;
  const lead = read(dayFirst) - read(monthFirst) || Number(isInOrder(dayFirst)) - Number(isInOrder(monthFirst));
  return { days: lead < 0 ? monthFirst : dayFirst, unsettled: lead === 0 ? differing : undefined };
}

/** A name without the dates in it, so that "Costs March 2025" and "Costs 2025-04" are both "Costs". */
export function withoutDates(name: string): string {
  const isDate = (word: string): boolean => /^(?:[qw]|\d*)\d+$/i.test(word) || MONTHS.has(fold(word));
  return (name.match(/[\p{L}\p{N}\p{M}'’]+/gu) ?? []).filter((word) => !isDate(word)).join(' ');
}
