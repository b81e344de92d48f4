// Amounts as people write them: "1.250,50 €", "(12.00)", "5.2km", "1h 20m".
import type { Span } from '../../../shared/answer';
import { converted, cuesOf, dimensionOf, unitOf } from './figure-words';

export type DecimalMark = '.' | ',';

export interface Amount extends Span {
  number: number;
  /** Its usual spelling where it is a known unit, and else the word after the number. */
  unit?: string;
  /** Written as 7:30, which may be hours and minutes or minutes and seconds. */
  isClock?: boolean;
}

const DIGITS = String.raw`\d{1,3}(?:[ \u00a0\u202f'’]\d{3}(?!\d))+(?:[.,]\d+)?|\d+(?:[.,]\d+)*|[.,]\d+`;
// Digits inside a word are a code, but for the 20 of "1h20".
const MAY_START = String.raw`(?:(?<![\p{L}\p{N}.,])|(?<=\d(?:h|m|min)))`;
const EXPONENTIAL = /^-?\d(?:[.,]\d+)?E[-+]\d\d$/i;
const NUMERIC_DATE = /(?<![\d.])(?:\d\d?([-/.])\d\d?\1(?:\d{4}|\d\d)|\d{4}-\d\d-\d\d)(?!\d)/g;
const AMOUNT = new RegExp(
  String.raw`${MAY_START}(?<sign>(?<!\p{N})[-−–+])?(?:(?<currency>[A-Z]{0,2}\p{Sc}|EUR|USD|GBP|CHF)\p{Zs}?)?(?<innerSign>[-−])?` +
    String.raw`(?<digits>${DIGITS})(?<clock>(?::\d\d){1,2})?(?:\p{Zs}?(?<word>[\p{Sc}%]|°?\p{L}+))?`,
  'gu',
);

/** The decimal mark that the digits themselves show. "1,250" shows none. */
export function markShownBy(text: string): DecimalMark | undefined {
  const digits = /\d*(?:[.,]\d+)+/.exec(text)?.[0] ?? '';
  const marks = (digits.match(/[.,]/g) ?? []) as DecimalMark[];
  const last = marks.at(-1);
  if (!last || /^[1-9]\d{0,2}[.,]\d{3}$/.test(digits)) return undefined;
  const isRepeated = marks.length > 1 && marks[0] === last;
  return isRepeated ? ({ '.': ',', ',': '.' } as const)[last] : last;
}

function numberOf(digits: string, usual: DecimalMark): number {
  const mark = markShownBy(digits) ?? usual;
  return Number(digits.replace(mark === '.' ? /[^\d.]/g : /[^\d,]/g, '').replace(',', '.'));
}

function amountAt({ 0: whole, index, groups = {} }: RegExpExecArray, mark: DecimalMark): Amount {
  const { sign = '', innerSign, currency, digits = '', clock, word } = groups;
  const span = { start: index, end: index + whole.length };
  const number = numberOf(digits, mark) * (innerSign || /[-−–]/.test(sign) ? -1 : 1);
  const unit = word && (unitOf(word) ?? word.toLowerCase());
  if (clock) {
    const [minutes = 0, seconds] = clock.slice(1).split(':').map(Number);
    if (seconds !== undefined) return { ...span, number: number * 60 + minutes + seconds / 60, unit: 'min' };
    return { ...span, number: number + minutes / 60, unit, isClock: true };
  }
  if (currency)
    return { ...span, number: number * (unit === 'k' ? 1000 : 1), unit: unitOf(currency) ?? currency.at(-1) };
  return { ...span, number, unit: unit === 'k' ? 'km' : unit };
}

/** "1h 20m" and "1 hour and 20 minutes" are one amount, in minutes. */
function joined(a: Amount, b: Amount, text: string): Amount | undefined {
  if (dimensionOf(a.unit) !== 'duration' || !/^ ?(?:\p{L}{1,3} )?$/u.test(text.slice(a.end, b.start))) return undefined;
  const smaller = a.unit === 'h' ? 'min' : 's';
  const isNext = b.unit === smaller || (b.unit === 'm' && smaller === 'min') || (!b.unit && b.start <= a.end + 1);
  if (!isNext) return undefined;
  const number = (converted(a.number, a.unit, 'min') ?? 0) + (converted(b.number, smaller, 'min') ?? 0);
  return { start: a.start, end: b.end, number, unit: 'min' };
}

export function amountsIn(text: string, mark: DecimalMark = '.'): Amount[] {
  const amounts: Amount[] = [];
  const undated = text.replace(NUMERIC_DATE, (date) => '·'.repeat(date.length));
  for (const match of undated.matchAll(AMOUNT)) {
    const amount = amountAt(match, mark);
    const previous = amounts.at(-1);
    const both = previous && joined(previous, amount, text);
    if (both) amounts.pop();
    amounts.push(both ?? amount);
  }
  return amounts.filter(({ number }) => Number.isFinite(number));
}

/** The amount of a cell or a property that holds nothing else, but for a scale or a remark in brackets. */
export function amountOf(cell: string, mark: DecimalMark): Amount | undefined {
  if (EXPONENTIAL.test(cell)) return { start: 0, end: cell.length, number: Number(cell.replace(',', '.')) };
  const stars = /^[★⭐]+(?=☆*$)/u.exec(cell.replaceAll('\ufe0f', ''))?.[0];
  if (stars) return { start: 0, end: cell.length, number: stars.length };
  const text = cell.replace(/(?<=\S) \(.*\)$|(?<=\d) ?\/ ?\d+$|^[~≈] ?/g, '');
  // Accounts write a negative amount in brackets, or with its sign after it.
  const negative = /^\((.+)\)$|^(.*\d)-$/.exec(text);
  const bare = negative?.[1] ?? negative?.[2] ?? text;
  const [amount, ...others] = amountsIn(bare, mark);
  if (!amount || others.length > 0 || amount.start > 0 || amount.end < bare.length) return undefined;
  const side = cuesOf(amount.unit ?? '').find((cue) => cue === 'spent' || cue === 'earned');
  const sign = negative || side === 'spent' ? -1 : 1;
  return { ...amount, number: amount.number * sign, unit: side ? undefined : amount.unit };
}
