import type { Span } from '../../../../shared/answer';
import { plain } from '../../text/plain';
import { splitSentences } from '../../text/sentences';
import { divide, slice } from '../../text/spans';
import type { Source } from '../source';
import { keysIn } from './wording';

/** A sentence of a source. */
export interface Line extends Span {
  source: Source;
  text: string;
  keys: Set<string>;
}

// Thai has no full stops, and some notes have none either.
const MAX_LINE_SIZE = 500;
const MAX_PICKED = 4;

const CODE_BLOCK = /^[ \t]*(```|~~~).*$[^]*?^[ \t]*\1[ \t]*$/gm;

/** Sentences, with each code block as one. */
function spansOf(text: string): Span[] {
  const spans: Span[] = [];
  let start = 0;
  for (const { 0: block, index } of text.matchAll(CODE_BLOCK)) {
    spans.push(...splitSentences(text, { start, end: index }), { start: index, end: index + block.length });
    start = index + block.length;
  }
  return [...spans, ...splitSentences(text, { start, end: text.length })];
}

export function linesOf(source: Source): Line[] {
  return spansOf(source.text)
    .flatMap((span) => divide(source.text, span, MAX_LINE_SIZE))
    .map((span) => ({ ...span, source, text: plain(slice(source.text, span)), keys: keysIn(slice(source.text, span)) }))
    .filter(({ keys }) => keys.size > 0);
}

/** The few lines that between them hold most of the claim's words, the most telling first. */
export function pickEvidence(wanted: string[], hints: string[], lines: Line[]): Line[] {
  // A word that is on every line points to none of them.
  const weights = new Map(
    [...wanted, ...hints].map((key) => [key, 1 / Math.sqrt(lines.filter(({ keys }) => keys.has(key)).length)]),
  );
  const worth = (keys: string[], line: Line): number =>
    keys.reduce((sum, key) => sum + (line.keys.has(key) ? (weights.get(key) ?? 0) : 0), 0);
  const picked: Line[] = [];
  let left = wanted;
  while (picked.length < MAX_PICKED) {
    const [best] = lines
      .map((line) => ({ line, gain: worth(left, line), tieBreak: worth([...wanted, ...hints], line) }))
      .sort((a, b) => b.gain - a.gain || b.tieBreak - a.tieBreak);
    if (!best || (best.gain === 0 && picked.length > 0)) break;
    picked.push(best.line);
    left = left.filter((key) => !best.line.keys.has(key));
  }
  return picked;
}
