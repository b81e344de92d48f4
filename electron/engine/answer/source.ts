import type { Citation, Hit, Span } from '../../../shared/answer';

/** A stretch of a note that an answer may be written from. */
export interface Source extends Hit {
  n: number;
  /** The title and outline above the text. */
  context: string;
  date: string;
  /** Other places that say the same. */
  alsoIn: string[];
}

const BEFORE_CHARS = 40;

/** Cites a span of the source's text. */
export function cite(source: Source, within: Span): Citation {
  return {
    n: source.n,
    path: source.path,
    start: source.start + within.start,
    end: source.start + within.end,
    quote: source.text.slice(within.start, within.end),
    page: source.page,
    passage: { start: source.start, end: source.end },
    before: source.text.slice(Math.max(0, within.start - BEFORE_CHARS), within.start),
  };
}
