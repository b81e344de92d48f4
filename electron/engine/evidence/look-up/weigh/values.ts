import { isSmallWord } from '../../../text/language';
import { terms } from '../../../text/terms';
import { findDate, MONTH_NAME } from '../../../text/written-date';

/** What a text states that a later one could replace. */
export interface Values {
  /** The kinds of its numbers: a unit, a currency, a time of day, a date, or none of these. */
  measures: string[];
  /** The terms of its names. */
  names: string[];
  /** Whether it tells of what happened, not of a plan or of something missed. */
  isFact: boolean;
}

const BARE_NUMBER = 'number';
// Every day and month that is written without a year exists in this one.
const LEAP_YEAR = 2000;

const NUMBER = /(?<![\w#.,:-])(?<currency>[$£€¥] ?)?v?\d[\d.,]{0,20}(?<time>:\d\d)?(?: ?(?<word>%|\p{L}+))?/gu;
const MONTH = new RegExp(`^${MONTH_NAME}$`, 'i');
// Longer words after a number are seldom its unit, but for these.
const UNIT = /^(?:%|\p{Ll}{1,4}|\p{Lu}\p{L}|second|minute|month|dollar|pound|percent)$/u;
const NAME = /(?<=[^\s.!?:]\s+)\p{Lu}[\p{L}\p{N}]+/gu;
const NO_FACT =
  /^(?:\[ \]|TODO|LATER)|\b(?:(?:needs?|have|want|going|forgot|remember) to|must|should|will|booked|overdue|missed|skipped|cancell?ed|postponed|(?:did|could)n['’]?t)\b/i;

function measureOf({ currency, time, word = '' }: Record<string, string | undefined>): string {
  if (currency) return currency.trim();
  if (time || /^[ap]m$/i.test(word)) return 'time';
  const unit = word.replace(/(?<=..)s$/, '');
  return UNIT.test(unit) && !isSmallWord(word) ? unit.toLowerCase() : BARE_NUMBER;
}

/** Dates are taken out first, so that their days and years do not pass for amounts. */
function measuresIn(text: string): string[] {
  const date = findDate(text, LEAP_YEAR);
  if (date) return [...measuresIn(text.slice(0, date.start)), 'date', ...measuresIn(text.slice(date.end))];
  return Array.from(text.matchAll(NUMBER), ({ groups = {} }) => measureOf(groups));
}

export function valuesIn(line: string): Values {
  // The date that opens a line of a log is when it was written.
  const opening = findDate(line);
  const text = opening?.start === 0 ? line.slice(opening.end) : line;
  const termsOf = (pattern: RegExp): string[] =>
    terms(
      (text.match(pattern) ?? []).filter((word) => !MONTH.test(word) && !isSmallWord(word.toLowerCase())).join(' '),
    );
  return {
    measures: measuresIn(text),
    isFact: !NO_FACT.test(text),
    names: termsOf(NAME),
  };
}
