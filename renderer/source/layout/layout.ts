import type { ElementContent } from 'hast';
import type { Span } from '../../../shared/answer';

/** The passage is tinted, and the quote in it is marked. */
export interface Highlights {
  passage?: Span;
  quote?: Span;
}

/** A part of a note that is small enough to be drawn within a frame or two. */
export interface Section extends Span {
  /** The element that holds it, where the note is one table. */
  tag?: 'caption' | 'thead' | 'tbody';
}

export interface Outline {
  /** In the order that they are shown, which puts footnotes last. */
  sections: Section[];
  /** Where the note is one table: the width of each column. */
  columns?: ColumnWidth[];
}

/** In characters: what a column needs when its words wrap, and what it can use. */
export interface ColumnWidth {
  least: number;
  most: number;
}

/** A parsed note. */
export interface Layout extends Outline {
  draw: (section: number, highlights: Highlights) => ElementContent[];
}

export function overlaps(span: Span | undefined, start: number, end: number): boolean {
  return span !== undefined && span.start < end && span.end > start;
}
