// A column of numbers, read in its own convention and brought to one unit.
import { amountOf, markShownBy, type Amount, type DecimalMark } from '../../text/amounts';
import { converted, cuesIn, cuesOf, dimensionOf, unitOf } from '../../text/figure-words';

export interface NumberColumn {
  /** Nothing for a cell that is empty, or that cannot be read in the column's unit. */
  numbers: (number | undefined)[];
  unit?: string;
  isMoney: boolean;
  /** How it was read, where it could be read otherwise. */
  doubt?: string;
}

const TICK = /^(?:[✓✔✅☑]\ufe0f?|\[x\])$/iu;
const CROSS = /^(?:[✗✘❌☐]|\[ \])$/u;
const HOURS_IN_DAY = 24;

export function commonest<T>(values: T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce<[T, number] | undefined>((a, b) => (a && a[1] >= b[1] ? a : b), undefined)?.[0];
}

export const markOf = (cells: string[]): DecimalMark | undefined =>
  commonest(cells.flatMap((cell) => (amountOf(cell, '.') && markShownBy(cell)) || []));

/** Such as the "kg" of "Weight (kg)" or of "weight_kg". */
function unitIn(name: string): string | undefined {
  return (name.match(/[\p{Sc}%]|\p{L}+\p{N}?/gu) ?? []).map(unitOf).findLast(Boolean);
}

/** A column of yes and no counts as one of ones and noughts. */
function answersOf(cells: string[]): NumberColumn | undefined {
  function answerOf(cell: string): number | undefined {
    if (TICK.test(cell) || cuesOf(cell).includes('yes')) return 1;
    return CROSS.test(cell) || cuesOf(cell).includes('no') ? 0 : undefined;
  }
  const isAnswers = cells.every((cell) => /^[-–—]?$/.test(cell) || answerOf(cell) !== undefined);
  return isAnswers ? { numbers: cells.map(answerOf), isMoney: false } : undefined;
}

function decimalMarkFor(cells: string[], usual?: DecimalMark): { mark: DecimalMark; doubt?: string } {
  const marked = cells.find((cell) => /\d[.,]\d/.test(cell));
  const shown = markOf(cells) ?? usual;
  if (shown || !marked) return { mark: shown ?? '.' };
  // Beside 950, 1.250 is more than a thousand.
  if (cells.some((cell) => /^\D*\d{3}\D*$/.test(cell))) return { mark: marked.includes('.') ? ',' : '.' };
  const reading = marked.includes('.') ? 'a decimal point' : 'a comma between thousands';
  return { mark: '.', doubt: `“${marked}” was read as having ${reading}, though nothing in the file settles that.` };
}

function clockUnitFor(amounts: Amount[], named?: string): { unit: string; doubt?: string } {
  if (dimensionOf(named) === 'duration') return { unit: named ?? 'h' };
  const isMinutes = amounts.some(({ isClock, number, unit }) => (isClock ? number >= HOURS_IN_DAY : unit === 'min'));
  return isMinutes ? { unit: 'min' } : { unit: 'h', doubt: 'Times such as 7:30 were read as hours and minutes.' };
}

/** `usual` is the decimal mark of the rest of the file. */
export function readNumberColumn(name: string, cells: string[], usual?: DecimalMark): NumberColumn {
  const answers = answersOf(cells);
  if (answers) return answers;
  const distinct = [...new Set(cells)];
  const { mark, doubt } = decimalMarkFor(distinct, usual);
  const read = new Map(distinct.map((cell) => [cell, amountOf(cell, mark)]));
  const amounts = cells.flatMap((cell) => read.get(cell) ?? []);

  const cues = cuesIn(name);
  const named = unitIn(name);
  const clock = amounts.some(({ isClock }) => isClock) ? clockUnitFor(amounts, named) : undefined;
  const isTime =
    cues.includes('duration') || [named, ...amounts.map((it) => it.unit)].some((it) => it === 'h' || it === 'min');
  function unitFor({ unit, isClock }: Amount): string | undefined {
    if (isClock) return unit ?? clock?.unit;
    return unit === 'm' && isTime ? 'min' : unit;
  }
  const written = commonest(amounts.flatMap((amount) => unitFor(amount) ?? []));
  // A currency sign in the cells is surer than one in the header.
  const unit = dimensionOf(written) === 'money' ? written : (named ?? written);
  // "1 egg" and "2 eggs" are in one unit, but dollars and euros are not.
  const isKnown = (it?: string): boolean => it !== undefined && unitOf(it) !== undefined;
  const numbers = cells.map((cell) => {
    const amount = read.get(cell);
    const own = amount && unitFor(amount);
    return amount && (isKnown(own) ? converted(amount.number, own, unit) : amount.number);
  });
  const hasCents = distinct.every((cell) => cell === '' || /[.,]\d\d$/.test(cell));
  const isCalledMoney = cues.some((cue) => ['money', 'spent', 'earned', 'beforeTax', 'withTax'].includes(cue));
  const isMoney = unit ? dimensionOf(unit) === 'money' : isCalledMoney || hasCents;
  return { numbers, unit, isMoney, doubt: doubt ?? clock?.doubt };
}
