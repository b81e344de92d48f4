// Tells what a column holds: dates, numbers or text. A property's values across notes are a column too.
import type { DayRange } from '../../../../shared/answer';
import type { DecimalMark } from '../../text/amounts';
import { addDays } from '../../text/days';
import { cuesIn, cuesOf } from '../../text/figure-words';
import { readDayColumn } from './day-column';
import { readNumberColumn } from './number-column';

export interface Column {
  name: string;
  kind: 'day' | 'number' | 'text';
  unit?: string;
  isMoney?: boolean;
  /** Each number is a state, such as a balance or a meter's reading, so their sum means nothing. */
  isRunning?: boolean;
  /** What is ambiguous about it, in words for the user. */
  doubt?: string;
  /** Of text, the commonest values. */
  values?: string[];
}

export interface ReadColumn {
  column: Column;
  numbers?: (number | undefined)[];
  days?: (DayRange | undefined)[];
}

// People put "n/a" or a remark in some cells of any column.
const SHARE_READ = 0.6;
const CELLS_SAMPLED = 60;
const VALUES_KEPT = 60;
const MAX_VALUE_CHARS = 40;
// Fewer readings may rise by chance.
const MIN_READINGS = 4;
const MIN_HOURS_SPREAD = 6;
const NOON = 12;
// A spreadsheet's date that has lost its format is a count of days, such as 46025.
const SERIAL_DAY = /^[2-6]\d{4}(?:[.,]\d+)?$/;
const SERIAL_DAY_ZERO = '1899-12-30';

/** Whether the numbers keep rising by steps that are small beside them, as a meter's do. */
function isMeter(numbers: (number | undefined)[]): boolean {
  const all = numbers.filter((number) => number !== undefined);
  const [first = 0, last = 0] = [all[0], all.at(-1)];
  const isSteady = all.slice(1).every((number, i) => Math.sign(number - (all[i] ?? 0)) === Math.sign(last - first));
  return all.length >= MIN_READINGS && first !== last && isSteady && Math.min(first, last) > Math.abs(last - first) / 2;
}

/** A bank's times of day are spread over the waking hours. Times that were run or slept lie close together. */
function areTimesOfDay(cells: string[]): boolean {
  const hours = cells.map((cell) => Number(/^([01]\d|2[0-3]):\d\d(?::\d\d)?$/.exec(cell)?.[1]));
  return Math.max(...hours) - Math.min(...hours) >= MIN_HOURS_SPREAD && Math.max(...hours) > NOON;
}

function serialDay(cell: string): DayRange | undefined {
  const day = SERIAL_DAY.test(cell) && addDays(SERIAL_DAY_ZERO, parseInt(cell));
  return day ? { from: day, to: day } : undefined;
}

function commonValues(cells: string[]): string[] {
  const short = cells.filter((cell) => cell.length <= MAX_VALUE_CHARS && /\p{L}/u.test(cell));
  const byUse = [...Map.groupBy(short, String)].sort(([, a], [, b]) => b.length - a.length);
  return byUse.slice(0, VALUES_KEPT).map(([value]) => value);
}

/** `mark` is the decimal mark of the rest of the file, and `year` that of dates which leave theirs out. */
export function readColumn(
  name: string,
  cells: string[],
  { mark, year }: { mark?: DecimalMark; year?: number },
): ReadColumn {
  const sample = cells.filter((cell) => /[^-–—?]/.test(cell)).slice(0, CELLS_SAMPLED);
  const isMostly = (read: unknown[]): boolean =>
    read.filter((it) => it !== undefined).length > sample.length * SHARE_READ;

  if (cuesIn(name).includes('date') && sample.length > 0 && sample.every((cell) => SERIAL_DAY.test(cell)))
    return { column: { name, kind: 'day' }, days: cells.map(serialDay) };

  // 2015 steps are no year, nor is an amount of 2024.05 a month.
  const isAmounts = !cuesOf(name).includes('year') && sample.every((cell) => /^\d{4}(?:\.\d+)?$|^\d{1,3}$/.test(cell));
  if (!isAmounts && isMostly(readDayColumn(sample, year).days)) {
    const { days, unsettled } = readDayColumn(cells, year);
    const doubt =
      unsettled && `“${unsettled}” may have the day or the month first, and no other date there settles it.`;
    return { column: { name, kind: 'day', doubt }, days };
  }

  const isSerial = cuesOf(name.split(/[ _]/).at(-1) ?? '').includes('serial') || name === '#';
  if (!isSerial && !areTimesOfDay(sample) && isMostly(readNumberColumn(name, sample, mark).numbers)) {
    const { numbers, ...rest } = readNumberColumn(name, cells, mark);
    const isRunning = cuesIn(name).includes('balance') || (!rest.isMoney && isMeter(numbers));
    return { column: { name, kind: 'number', ...rest, isRunning }, numbers };
  }
  return { column: { name, kind: 'text', values: commonValues(cells) } };
}
