import type { Span } from '../../shared/answer';
import { FRONT_MATTER } from '../../shared/front-matter';

/** A part of a note that is drawn on its own. One that had to be cut inside a block is drawn as plain text. */
export interface Section extends Span {
  isWhole: boolean;
}

// Markdown of this size is drawn well within a frame or two.
const USUAL_CHARS = 2500;
const MAX_CHARS = 20_000;
// A fence, a bullet or heading at the margin, or a line that follows an empty one.
const LANDMARK = /^[ \t>-]{0,80}(`{3,20}|~{3,20})(?![^\n]{0,500}`)|^(?=[-+] |\*+ |#{1,6} )|(?<=\n\r?\n)(?=[^\s\d])/gm;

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
  let fence = '';
  const bodyStart = FRONT_MATTER.exec(text.slice(0, MAX_CHARS))?.[0].length ?? 0;
  for (const { 1: marks, index } of text.matchAll(LANDMARK)) {
    if (!fence && index > bodyStart && index - start >= USUAL_CHARS && !/[ \t>]/.test(text.charAt(index))) cutAt(index);
    if (marks) fence = fence ? (marks.startsWith(fence) ? '' : fence) : marks;
  }
  cutAt(text.length);
  return sections;
}
