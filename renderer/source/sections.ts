import type { Span } from '../../shared/answer';
import { FRONT_MATTER } from '../../shared/front-matter';

/** A part of a note that is drawn on its own. One that had to be cut inside a block is drawn as plain text. */
export interface Section extends Span {
  isWhole: boolean;
}

// Markdown of this size is drawn well within a frame or two.
const USUAL_CHARS = 2500;
const MAX_CHARS = 20_000;
const FENCE = /^[ \t>-]{0,80}(`{3,20}|~{3,20})(?![^\n]{0,500}`)/gm;
// Before a bullet, heading or fence at the margin, or a line that follows an empty one.
const BORDER = /^(?=[-+] |\*+ |#{1,6} |```|~~~)|(?<=\n\r?\n)(?=[^\s\d>])/gm;

function codeBlocksOf(text: string): Span[] {
  const blocks: Span[] = [];
  let open: { marks: string; block: Span } | undefined;
  for (const { 0: line, 1: marks = '', index } of /```|~~~/.test(text) ? text.matchAll(FENCE) : []) {
    if (!open) blocks.push((open = { marks, block: { start: index, end: text.length } }).block);
    else if (marks.startsWith(open.marks)) [open.block.end, open] = [index + line.length, undefined];
  }
  return blocks;
}

/** Cuts a note between its blocks, so that only what is near the screen needs to be drawn. */
export function sectionsOf(text: string): Section[] {
  const sections: Section[] = [];
  let start = 0;
  function cutAt(end: number): void {
    const isWhole = end - start <= MAX_CHARS;
    while (start < end) {
      const lineEnd = text.slice(start, start + MAX_CHARS).lastIndexOf('\n') + 1;
      const isSplitPair = /[\udc00-\udfff]/.test(text.charAt(start + MAX_CHARS));
      const cut = end - start <= MAX_CHARS ? end : start + (lineEnd || MAX_CHARS - Number(isSplitPair));
      sections.push({ start, end: cut, isWhole });
      start = cut;
    }
  }
  const code = codeBlocksOf(text).toReversed();
  const bodyStart = FRONT_MATTER.exec(text.slice(0, MAX_CHARS))?.[0].length ?? 0;
  // It jumps a section at a time: reading all of a large note would stall the window.
  const border = new RegExp(BORDER);
  border.lastIndex = Math.max(USUAL_CHARS, bodyStart + 1);
  for (let found = border.exec(text); found; found = border.exec(text)) {
    while ((code.at(-1)?.end ?? Infinity) <= found.index) code.pop();
    const block = code.at(-1);
    const isInCode = block !== undefined && block.start < found.index;
    if (!isInCode) cutAt(found.index);
    border.lastIndex = isInCode ? block.end : found.index + USUAL_CHARS;
  }
  cutAt(text.length);
  return sections;
}
