import type { Tree } from '@lezer/common';
import type { Span } from '../../../shared/answer';

// Text of this size is drawn well within a frame or two.
export const USUAL_CHARS = 3000;
// A list, table or quotation that is larger than this is cut between its parts.
const LARGE_CHARS = 8000;
// Anything that is still larger than this is cut between its lines.
const MAX_CHARS = USUAL_CHARS + LARGE_CHARS;
const CONTAINERS = new Set(['Document', 'BulletList', 'OrderedList', 'ListItem', 'Blockquote', 'Table']);

/** Cuts a span that is too long to draw at once: after a line, or else after a word, and never inside a character. */
export function cutBetweenLines(source: string, span: Span): Span[] {
  const pieces: Span[] = [];
  let { start } = span;
  while (span.end - start > MAX_CHARS) {
    const window = source.slice(start, start + MAX_CHARS);
    const splitsPair = /[\udc00-\udfff]/.test(source.charAt(start + MAX_CHARS));
    const length = window.lastIndexOf('\n') + 1 || window.lastIndexOf(' ') + 1 || MAX_CHARS - Number(splitsPair);
    pieces.push({ start, end: start + length });
    start += length;
  }
  return [...pieces, { start, end: span.end }];
}

/** Cuts a part of a parsed note between its blocks, so that only what is near the screen needs to be drawn. */
export function cutBetweenBlocks(source: string, tree: Tree, part: Span): Span[] {
  const sections: Span[] = [];
  let { start } = part;
  tree.iterate({
    from: part.start,
    to: part.end,
    enter({ name, from, to }) {
      const lineStart = from - start >= USUAL_CHARS ? source.lastIndexOf('\n', from) + 1 : start;
      if (lineStart > start && lineStart < part.end) {
        sections.push({ start, end: lineStart });
        start = lineStart;
      }
      return name === 'Document' || (CONTAINERS.has(name) && to - from > LARGE_CHARS);
    },
  });
  return [...sections, { start, end: part.end }].flatMap((section) => cutBetweenLines(source, section));
}
