import type { Span } from '../../../../shared/answer';
import { plain } from '../../text/plain';
import { slice } from '../../text/spans';
import { statementsOf } from '../../text/statements';
import { datesInWords } from '../../text/written-date';
import type { Source } from '../source';
import { keysIn } from '../../text/claim-keys';

/** A sentence of a source. */
export interface Line extends Span {
  source: Source;
  text: string;
  keys: Set<string>;
}

const MAX_PICKED = 4;

export function linesOf(source: Source): Line[] {
  return statementsOf(source.text)
    .map((span) => ({ ...span, source, text: plain(slice(source.text, span)), keys: keysIn(slice(source.text, span)) }))
    .filter(({ keys }) => keys.size > 0);
}

/** All that a source says beside its sentences. */
export function placeOf({ path, date, context, alsoIn, text }: Source): string {
  return [path, ...alsoIn, date, context, ...datesInWords(`${date} ${text}`)].join('\n');
}

/** A source's lines without its headings and link definitions, unless they are all it has. */
export function quotable(source: Source): Line[] {
  const lines = linesOf(source);
  const body = lines.filter(({ start }) => !/^(?:#{1,6} |\[[^\]^]+\]: )/.test(source.text.slice(start, start + 100)));
  return body.length > 0 ? body : lines;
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
