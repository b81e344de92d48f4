import type { Span } from '../../../shared/answer';
import { entriesOf } from './language-file';
import { LANGUAGE_FILES } from './languages/all';
import { isFilled, trim } from './spans';

// Our own rule, since Intl.Segmenter differs between runtimes and would move stored offsets.
const BREAK = /(?<![.!?…؟।])[.!?…؟।]+["'”’»)\]*_]*(?=\s)|[。！？]+[”’」』）]*|\r\n|[\r\n]/g;
const ABBREVIATIONS =
  'mr|mrs|ms|dr|prof|st|mt|jr|sr|rev|gen|vs|approx|ca|cf|al|fig|vol|pp|dept|inc|ltd|co|corp|bzw|nr|ggf|sra';
const SHORT_FORM = new RegExp(String.raw`(?:^|[\s("'“])(?:${ABBREVIATIONS}|(?:\p{L}{1,2}\.)+\p{L})$`, 'iu');
const INITIAL = /(?:^|[\s("'“])(?:\p{Lu}|[cvz])$/u;
const BEFORE_NUMBER = /\b(?:no|p|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)$/i;
// Many languages write a day with a full stop, as in "bis 31. Mai".
const DAY_NUMBER = /(?<![\d.,:])[0-3]?\d$/;
const MONTHS = Object.values(LANGUAGE_FILES).flatMap(
  (file) => file.dates?.months?.flatMap((names) => entriesOf(names)) ?? [],
);
const MONTH_FOLLOWS = new RegExp(`^ (?:${MONTHS.join('|')})(?!\\p{L})`, 'iu');
const LIST_NUMBER = /(?:^|[\r\n])[\s>]*\d{1,3}$/;
const OPENS_ITEM = /^[ \t>]*(?:[\r\n]|[-*+•]\s|\d{1,3}[.)]\s|#{1,6}\s|\||```|~~~|---|[\p{L}\d_-]+::?\s)/u;
const STANDS_ALONE = /^[ \t>]*(?:#{1,6}\s|\||```|~~~|---|$)/;
// Editors wrap prose at 60 columns or more, so a shorter line was ended on purpose.
const WRAPPED_LINE_CHARS = 50;
const LOOK_CHARS = 40;

function endsAtStop(before: string, mark: string, after: string): boolean {
  if (/^\s+\p{Ll}/u.test(after) && (mark !== '.' || before.endsWith('etc'))) return /^[!?]$/.test(mark);
  if (mark !== '.') return true;
  if (BEFORE_NUMBER.test(before) && /^\s+\d/.test(after)) return false;
  if (DAY_NUMBER.test(before) && MONTH_FOLLOWS.test(after)) return false;
  return !(SHORT_FORM.test(before) || INITIAL.test(before) || LIST_NUMBER.test(before));
}

function endsAtLine(line: string, after: string): boolean {
  if (OPENS_ITEM.test(after) || STANDS_ALONE.test(line) || /[.!?]\s*$/.test(line.slice(-LOOK_CHARS))) return true;
  return line.length < WRAPPED_LINE_CHARS && !/^\s*\p{Ll}/u.test(after);
}

/** The sentences, list items and other lines that stand alone, which together hold all but the white space. */
export function splitSentences(text: string, span: Span = { start: 0, end: text.length }): Span[] {
  const source = text.slice(span.start, span.end);
  const sentences: Span[] = [];
  let start = 0;
  let lineStart = 0;
  const close = (end: number): void => {
    sentences.push(trim(text, { start: span.start + start, end: span.start + end }));
    start = end;
  };
  for (const { 0: mark, index } of source.matchAll(BREAK)) {
    const end = index + mark.length;
    const after = source.slice(end, end + LOOK_CHARS);
    if (/^[\r\n]/.test(mark)) {
      if (endsAtLine(source.slice(lineStart, index), after)) close(end);
      lineStart = end;
    } else if (endsAtStop(source.slice(Math.max(0, index - LOOK_CHARS), index), mark, after)) close(end);
  }
  close(source.length);
  return sentences.filter(isFilled);
}
