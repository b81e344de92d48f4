import type { Span } from '../../../shared/answer';

const SPACE = /\s/;
const WIDE = /[\u2e80-\u9fff\uac00-\ud7af]/g;
// A cut before one of these would break a character apart.
const CONTINUATION = /[\udc00-\udfff\p{M}\u200d]/u;

export function slice(text: string, { start, end }: Span): string {
  return text.slice(start, end);
}

/** The span without the white space at its ends. It may come out empty. */
export function trim(text: string, { start, end }: Span): Span {
  while (start < end && SPACE.test(text.charAt(start))) start++;
  while (end > start && SPACE.test(text.charAt(end - 1))) end--;
  return { start, end };
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

export function isFilled({ start, end }: Span): boolean {
  return end > start;
}

/** Length in characters, where a Chinese, Japanese or Korean one counts three: it says about that much more. */
export function sizeOf(text: string): number {
  return text.length + 2 * (text.match(WIDE)?.length ?? 0);
}

/** How many characters from the span's start fit in `size`. */
export function fitting(text: string, { start, end }: Span, size: number): number {
  let room = Math.min(size, end - start);
  while (room > 1 && sizeOf(text.slice(start, start + room)) > size) room = Math.floor(room * 0.9);
  return room;
}

/** Cuts a span into even pieces no larger than `size`, at a clause or a word where there is one. */
export function divide(text: string, span: Span, size: number): Span[] {
  const pieces: Span[] = [];
  let { start, end } = trim(text, span);
  while (start < end) {
    const room = fitting(text, { start, end }, size);
    const left = end - start;
    const cut = left <= room ? end : breakBefore(text, start, start + Math.min(room, Math.ceil(left * 0.6)));
    pieces.push(trim(text, { start, end: cut }));
    ({ start, end } = trim(text, { start: cut, end }));
  }
  return pieces;
}

function breakBefore(text: string, start: number, limit: number): number {
  const from = Math.ceil((start + limit) / 2);
  const window = text.slice(from, limit);
  for (const pattern of [/^[^]*[\r\n]/, /^[^]*(?:[,;:]\s|[，、；：])/, /^[^]*\s/]) {
    const before = pattern.exec(window);
    if (before) return from + before[0].length;
  }
  for (let cut = limit; cut > from; cut--) if (!CONTINUATION.test(text.charAt(cut))) return cut;
  return /[\udc00-\udfff]/.test(text.charAt(limit)) ? limit + (limit - start > 1 ? -1 : 1) : limit;
}
