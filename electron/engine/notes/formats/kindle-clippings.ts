import { readDayColumn } from '../records/day-column';
import type { Block } from './document';

// The book, then a line that ends with when it was added, then the words, then a rule.
const CLIPPING = /^\ufeff?(.{1,300})\n- .{0,200}\|([^|\n]{1,100})\n[^]{0,20000}?^={10}\s*?$/gm;
const DATE = /(?:\p{L}{3,} \d\d?,|\d\d?\.? (?:de )?\p{L}{3,}(?: de)?) \d{4}|\d{4}年\d\d?月\d\d?日/u;

/** The highlights and notes in a Kindle's "My Clippings.txt", each with its book and day. Undefined for any other text. */
export function clippingBlocks(source: string): Block[] | undefined {
  const clippings = /^={10}\s*$/m.test(source) ? Array.from(source.replaceAll('\u00a0', ' ').matchAll(CLIPPING)) : [];
  if (clippings[0]?.index !== 0) return undefined;
  const { days } = readDayColumn(clippings.map(([, , added = '']) => DATE.exec(added)?.[0] ?? ''));
  return clippings.map(({ index, 1: book = '' }, i) => ({
    kind: 'prose',
    start: index,
    end: clippings[i + 1]?.index ?? source.length,
    outline: [book.trim()],
    part: book.trim(),
    written: days[i],
  }));
}
