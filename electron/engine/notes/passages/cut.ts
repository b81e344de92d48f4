import type { Span } from '../../../../shared/answer';
import type { Block, Document } from '../formats/document';
import { splitSentences } from '../../text/sentences';
import { divide, isFilled, sizeOf, slice, trim } from '../../text/spans';

export interface CutOptions {
  passageSize: number;
  passageOverlap: number;
}

/** A passage's place, with the block that it starts in. */
export interface Cut extends Span {
  block: Block;
}

// Pasted images: megabytes that say nothing. A counted {40,} would overflow the stack on a large one.
const INLINE_DATA = /data:[\w/+.-]{1,60};base64,[\w+/=]{40}[\w+/=]*/g;
// A block this large a share of a passage stands alone, so an edit cannot shift the cuts beyond it.
const STANDALONE_SHARE = 0.5;

/** The block's parts around any inline data. */
function readableParts(text: string, block: Block): Span[] {
  const parts: Span[] = [];
  let { start } = block;
  for (const data of slice(text, block).matchAll(INLINE_DATA)) {
    parts.push({ start, end: block.start + data.index });
    start = block.start + data.index + data[0].length;
  }
  return [...parts, { start, end: block.end }].map((part) => trim(text, part)).filter(isFilled);
}

/** Windows of whole sentences over a long block, each repeating the end of the one before. */
function windows(text: string, span: Span, firstStart: number, options: CutOptions): Span[] {
  const { passageSize, passageOverlap } = options;
  const fits = (start: number, end: number, size: number): boolean =>
    end - start <= size && sizeOf(text.slice(start, end)) <= size;
  const result: Span[] = [];
  let held: Span[] = firstStart < span.start ? [trim(text, { start: firstStart, end: span.start })] : [];
  const flush = (): void => {
    const [first, last] = [held[0], held.at(-1)];
    if (first && last) result.push({ start: first.start, end: last.end });
  };
  for (const next of splitSentences(text, span).flatMap((sentence) => divide(text, sentence, passageSize))) {
    if (held[0] && !fits(held[0].start, next.end, passageSize)) {
      flush();
      const repeatable = (passageSize * passageOverlap) / 100;
      const end = held.at(-1)?.end ?? 0;
      held = held.slice(1).filter(({ start }) => fits(start, end, repeatable) && fits(start, next.end, passageSize));
    }
    held.push(next);
  }
  flush();
  return result;
}

/** Cuts at headings, then between blocks, then between sentences, and only then inside one. */
export function cutDocument(
  { text, blocks }: Document,
  options: CutOptions,
  belongTogether: (a: Block, b: Block) => boolean,
): Cut[] {
  const cuts: Cut[] = [];
  // The passage that the next block may join. Headings alone always wait for their text.
  let open: { cut: Cut; onlyHeadings: boolean } | undefined;

  for (const block of blocks.filter(({ kind }) => kind !== 'data')) {
    for (const part of readableParts(text, block)) {
      const isHeading = block.kind === 'heading';
      const standsAlone = sizeOf(slice(text, part)) > options.passageSize * STANDALONE_SHARE && !isHeading;
      const joined = open && { start: open.cut.start, end: part.end };
      const fits = joined && joined.end - joined.start <= options.passageSize;
      const follows = open && text.slice(open.cut.end, part.start).trim() === '';
      if (open && !(follows && belongTogether(open.cut.block, block))) open = undefined;
      const welcome = open && (open.onlyHeadings || !(isHeading || standsAlone));
      if (open && welcome && fits && sizeOf(slice(text, joined)) <= options.passageSize) {
        open.cut.end = part.end;
        open.onlyHeadings &&= isHeading;
      } else {
        const heading = open?.onlyHeadings ? cuts.pop() : undefined;
        for (const span of windows(text, part, heading?.start ?? part.start, options)) {
          cuts.push({ ...span, block: heading && span.start === heading.start ? heading.block : block });
        }
        const cut = cuts.at(-1);
        open = cut && { cut, onlyHeadings: isHeading };
      }
      if (standsAlone) open = undefined;
    }
  }
  return cuts;
}
