import type { Span } from '../../../shared/answer';
import { withoutBookkeeping } from '../../../shared/bookkeeping';
import { splitSentences } from './sentences';
import { divide, slice, trim } from './spans';

// Thai has no full stops, and some notes have none either.
const MAX_SIZE = 500;
// A code block, or a YAML key with the values listed under it.
const WHOLE = /^[ \t]*(```|~~~).*$[^]*?^[ \t]*\1[ \t]*$|^[a-z][\w-]*:[ \t]*(?:\r?\n +- .*)+/gm;

// A line with the indented ones that continue it.
const LINE = /\S.*(?:\r?\n[ \t]+\S.*)*/g;
// Wrapping leaves every line but the last nearly as long as the longest.
const WRAPPED_SHARE = 0.6;

function isWrappedProse(written: string): boolean {
  const lengths = written.split('\n').map((line) => line.length);
  const longest = lengths.reduce((a, b) => Math.max(a, b));
  // The sentence may start in the middle of its first line.
  const isEven = lengths.slice(1, -1).every((length) => length >= longest * WRAPPED_SHARE);
  return isEven && /\p{STerm}\p{P}*$/u.test(written.slice(-5));
}

/** Lines that run on, and are no wrapped prose, are a list that has no bullets. */
function sentencesOrLines(text: string, span: Span): Span[] {
  return splitSentences(text, span).flatMap((sentence) => {
    const written = slice(text, sentence);
    if (isWrappedProse(written)) return sentence;
    return Array.from(written.matchAll(LINE), ({ 0: line, index }) =>
      trim(text, { start: sentence.start + index, end: sentence.start + index + line.length }),
    );
  });
}

/** The parts of a text that can be quoted on their own: sentences, items, properties and code blocks. */
export function statementsOf(source: string): Span[] {
  const text = withoutBookkeeping(source);
  const spans: Span[] = [];
  let start = 0;
  for (const { 0: whole, index } of text.matchAll(WHOLE)) {
    spans.push(
      ...sentencesOrLines(text, { start, end: index }),
      trim(text, { start: index, end: index + whole.length }),
    );
    start = index + whole.length;
  }
  return [...spans, ...sentencesOrLines(text, { start, end: text.length })].flatMap((span) =>
    divide(text, span, MAX_SIZE),
  );
}

/** The headings and bullets of a text that the line at this offset stands under, innermost first. */
export function parentsAt(text: string, offset: number): string[] {
  const above = text.slice(0, offset).split('\n');
  let indent = (above.pop() ?? '').search(/\S|$/);
  return above.toReversed().filter((line) => {
    const depth = /^#{1,6} /.test(line) ? -1 : line.search(/\S/);
    if (depth >= indent || !/^\s*(?:#{1,6}|[-*+]|\d+[.)]) /.test(line)) return false;
    indent = depth;
    return true;
  });
}
