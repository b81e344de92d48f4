import type { Citation, DayRange, Hit, Span } from '../../../shared/answer';
import { quotedIn, type Standing } from '../passages/standing';
import type { Candidate } from '../search/candidate';

/** A stretch of a note that an answer may be written from. */
export interface Source extends Hit {
  n: number;
  /** The title and outline above the text. */
  context: string;
  date: string;
  /** Other places that say the same. */
  alsoIn: string[];
  days?: DayRange;
  standing?: Standing;
  need?: Candidate['need'];
  /** The text with the blocks that it refers to written out. */
  resolved?: string;
}

const BEFORE_CHARS = 40;

/** Cites a span of the source's text. */
export function cite(source: Source, within: Span): Citation {
  const quote = source.text.slice(within.start, within.end);
  return {
    n: source.n,
    path: source.path,
    start: source.start + within.start,
    end: source.start + within.end,
    quote,
    page: source.page,
    passage: { start: source.start, end: source.end },
    before: source.text.slice(Math.max(0, within.start - BEFORE_CHARS), within.start),
    date: source.days,
    borrowed: source.standing === 'clipping' || quotedIn(quote) !== '' || undefined,
  };
}
