// All the arithmetic. The engine and the window share it, so that unticking a row needs no new question.
import type { Operation } from './computation';

export interface Point {
  /** As YYYY-MM-DD. */
  day?: string;
  number?: number;
  /** Of two records of one day, the later has the higher. */
  order?: number;
}

/** As much of some records as any operation needs. */
export interface Tally {
  count: number;
  sum: number;
  min?: Point;
  max?: Point;
  first?: Point;
  last?: Point;
}

export const NOTHING: Tally = { count: 0, sum: 0 };

export function tallyOf(point: Point): Tally {
  const numbered = point.number === undefined ? undefined : point;
  const dated = point.day === undefined ? undefined : point;
  return { count: 1, sum: point.number ?? 0, min: numbered, max: numbered, first: dated, last: dated };
}

const either = (
  a: Point | undefined,
  b: Point | undefined,
  prefers: (b: Point, a: Point) => boolean,
): Point | undefined => (a && b ? (prefers(b, a) ? b : a) : (a ?? b));
const isLess = (a: Point, b: Point): boolean => (a.number ?? 0) < (b.number ?? 0);
const isMore = (a: Point, b: Point): boolean => isLess(b, a);
const isEarlier = (a: Point, b: Point): boolean =>
  a.day === b.day ? (a.order ?? 0) < (b.order ?? 0) : (a.day ?? '') < (b.day ?? '');
const isLater = (a: Point, b: Point): boolean => isEarlier(b, a);

export function merged(a: Tally, b: Tally): Tally {
  return {
    count: a.count + b.count,
    sum: a.sum + b.sum,
    min: either(a.min, b.min, isLess),
    max: either(a.max, b.max, isMore),
    first: either(a.first, b.first, isEarlier),
    last: either(a.last, b.last, isLater),
  };
}

// Sums of decimals are off in their last binary digits.
const tidied = (number: number): number => Number(number.toFixed(6));

/** The operation's result, with the day on which it stood if there is one. A series has that of its last record. */
export function resultOf(op: Operation, { count, sum, min, max, first, last }: Tally): Point | undefined {
  if (op === 'count') return { number: count };
  if (count === 0) return undefined;
  switch (op) {
    case 'sum':
      return { number: tidied(sum) };
    case 'mean':
      return { number: tidied(sum / count) };
    case 'min':
      return min;
    case 'max':
      return max;
    case 'first':
      return first;
    case 'last':
    case 'series':
      return last;
    case 'change':
      return count > 1 ? { number: tidied((last?.number ?? 0) - (first?.number ?? 0)) } : undefined;
  }
}
