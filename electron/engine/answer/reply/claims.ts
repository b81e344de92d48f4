import type { Span } from '../../../../shared/answer';
import { splitSentences } from '../../text/sentences';
import { codeSpans, extractMarkers } from './markers';

/** A sentence or code block of the model's reply, with the source numbers that it gave. */
export interface Claim {
  lead: string;
  text: string;
  numbers: number[];
  /** It is the row that names a table's columns. */
  isTableHeader?: boolean;
}

const LINE_MARKS = /^(?:[-*+>]\s+|\d{1,3}[.)]\s+|#{1,6}\s+)+/;

// The rest of a line, and under it the rule that follows a table's first row.
const BEFORE_TABLE_RULE = /^.*\n[ :-]*\|[ :|]*-[ :|-]*$/my;

function spansOf(text: string, finished: boolean): Span[] {
  const code = codeSpans(text, finished);
  // Punctuation inside code ends no sentence.
  const masked = code.reduce(
    (result, { start, end }) => result.slice(0, start) + 'X'.repeat(end - start) + result.slice(end),
    text,
  );
  const spans: Span[] = [];
  let start = 0;
  for (const block of code.filter(({ isBlock }) => isBlock)) {
    spans.push(...splitSentences(masked, { start, end: block.start }), block);
    start = block.end;
  }
  return [...spans, ...splitSentences(masked, { start, end: text.length })].map(({ start, end }) => ({
    start: start + (LINE_MARKS.exec(masked.slice(start, end))?.[0].length ?? 0),
    end,
  }));
}

/** Reads the whole reply so far, so the result cannot depend on how the stream was split. */
export function parseClaims(reply: string, finished: boolean, quoted = ''): Claim[] {
  const { text, markers } = extractMarkers(reply, finished, quoted);
  const spans = spansOf(text, finished);
  const claims: Claim[] = spans.map(({ start, end }, i) => ({
    lead: text.slice(spans[i - 1]?.end ?? text.search(/\S/), start),
    text: text.slice(start, end),
    numbers: [],
    isTableHeader: text.slice(start).search(BEFORE_TABLE_RULE) === 0,
  }));
  for (const { at, numbers } of markers) {
    // A marker belongs to what came before it, unless it opens a line that goes on.
    const opensLine = /(?:^|\n)[\s*+-]*$/.test(text.slice(0, at)) && /^[ \t]*\S/.test(text.slice(at));
    const owner = opensLine ? spans.findIndex(({ end }) => end > at) : spans.findLastIndex(({ start }) => start < at);
    const claim = claims[Math.max(0, owner)];
    if (claim) claim.numbers = [...new Set([...claim.numbers, ...numbers])];
  }
  return claims;
}
