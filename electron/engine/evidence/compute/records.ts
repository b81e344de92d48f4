import type { Citation, DayRange, Span } from '../../../../shared/answer';
import { needsDays, type Computation } from '../../../../shared/computation';
import { conditionsIn, partsOf, allOf, type Comparison, type Condition, type Filter } from '../../../../shared/filter';
import type { Point } from '../../../../shared/tally';

/** A table's row, a property's value or a diary's line. */
export interface Entry extends Point {
  group?: string;
  /** Why it does not count. */
  why?: string;
}

/** What the user sees of a record. */
export interface Shown {
  cells: string[];
  citation: Omit<Citation, 'n'>;
}

/** The records of one source that pass a Plan's filter. */
export interface Records<T extends Entry = Entry> {
  entries: T[];
  unit?: string;
  isMoney?: boolean;
  columns: string[];
  /** Only a few are shown, so their text is fetched afterwards. */
  show(entries: T[]): Shown[];
  paths: string[];
  isKept: boolean;
  remarks: string[];
  obstacle?: string;
}

/** The reason of a record that belongs in the figure, but has no number that it can use. */
export const UNREAD = 'no amount that could be read';

const BEFORE_CHARS = 40;

/** A record is its own passage. `text` starts at `offset` in its note. */
export function citationOf(
  path: string,
  text: string,
  { start, end }: Span,
  date?: DayRange,
  offset = 0,
): Shown['citation'] {
  const [from, to] = [start - offset, end - offset];
  const before = text.slice(Math.max(0, from - BEFORE_CHARS), from);
  return { path, start, end, quote: text.slice(from, to), passage: { start, end }, before, date };
}

export function compares(number: number | undefined, { is, than }: Comparison): boolean {
  if (number === undefined) return false;
  return { '<': number < than, '<=': number <= than, '=': number === than, '>=': number >= than, '>': number > than }[
    is
  ];
}

export const isWithin = (date: DayRange | undefined, { from, to }: DayRange): boolean =>
  date !== undefined && date.from >= from && date.to <= to;

/**
 * SQL knows notes and passages, but not the day or the number of one line.
 * So a filter is split: `rest` is for SQL, and `passes` tests the parts whose conditions are all `isOwn`.
 */
export function splitFilter(
  filter: Filter,
  isOwn: (condition: Condition) => boolean,
): { rest: Filter; passes: (holds: (condition: Condition) => boolean) => boolean } {
  const own = partsOf(filter).filter((part) => conditionsIn(part).every(isOwn));
  function test(part: Filter, holds: (condition: Condition) => boolean): boolean {
    if (part.kind === 'not') return !test(part.of, holds);
    if (!('of' in part)) return holds(part);
    return part.kind === 'all' ? part.of.every((it) => test(it, holds)) : part.of.some((it) => test(it, holds));
  }
  return {
    rest: allOf(...partsOf(filter).filter((part) => !own.includes(part))),
    passes: (holds) => test(allOf(...own), holds),
  };
}

export const asksDays = (filter: Filter): boolean => conditionsIn(filter).some(({ kind }) => kind === 'days');
export const withoutDays = (filter: Filter): Filter => splitFilter(filter, ({ kind }) => kind === 'days').rest;

/** Whether the figure depends on which day each record has. */
export function usesDays({ op, by, asksDay }: Computation, filter: Filter): boolean {
  const isOverTime = needsDays(op) || (by !== undefined && 'period' in by);
  return isOverTime || asksDays(filter) || (asksDay === true && op !== 'count');
}
