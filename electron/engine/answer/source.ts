import {
  isSameWhereabouts,
  whereaboutsOf,
  type Citation,
  type DayRange,
  type Hit,
  type Span,
} from '../../../shared/answer';
import { noteName } from '../../../shared/note-name';
import { withBlocksResolved } from '../store/link-targets';
import type { Standing } from '../notes/passages/standing';
import { toHit, type Candidate } from '../search/candidate';
import type { NoteIndex } from '../store/note-index';
import type { StoredPassage } from '../store/passage-store';
import { dayOf } from '../text/days';
import { overlaps } from '../text/spans';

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
  /** The places of its note that quote someone else. */
  quotations?: Span[];
  /** The text with the blocks that it refers to written out. */
  resolved?: string;
}

const BEFORE_CHARS = 40;
// Passages with no more white space than this between them read as one.
const MAX_GAP_CHARS = 8;

/** Cites a span of the source's text. */
export function cite(source: Source, within: Span): Citation {
  const quote = source.text.slice(within.start, within.end);
  const span = { start: source.start + within.start, end: source.start + within.end };
  const isQuotation = source.quotations?.some((quotation) => overlaps(quotation, span));
  return {
    n: source.n,
    path: source.path,
    ...span,
    quote,
    ...whereaboutsOf(source),
    passage: { start: source.start, end: source.end },
    before: source.text.slice(Math.max(0, within.start - BEFORE_CHARS), within.start),
    date: source.days,
    borrowed: source.standing === 'clipping' || isQuotation || undefined,
  };
}

/** Where a copy stands. Its heading may be the very answer: the same words under Alice and under Bob. */
function labelOf({ path, text, context }: StoredPassage): string {
  const heading = text.match(/(?<=^#{1,6} ).{1,80}/gm)?.at(-1) ?? context;
  return heading && heading !== noteName(path) ? `${path} (${heading})` : path;
}

function joined(a: Source, b: Source, noteText: (path: string) => string | undefined): Source | undefined {
  const [first, second] = a.start <= b.start ? [a, b] : [b, a];
  if (a.path !== b.path || a.date !== b.date || !isSameWhereabouts(a, b) || second.start - first.end > MAX_GAP_CHARS)
    return undefined;
  const end = Math.max(a.end, b.end);
  const text = noteText(a.path)?.slice(first.start, end);
  // The note may have been read again since the search.
  if (!text?.startsWith(first.text) || !text.startsWith(second.text, second.start - first.start)) return undefined;
  return { ...first, end, text, score: Math.max(a.score, b.score) };
}

/** Joins neighbours, and numbers the results by rank. */
export function toSources(candidates: Candidate[], index: NoteIndex): Source[] {
  const { notes, filters } = index;
  const noteText = (path: string): string | undefined => notes.text(path);
  function dateOf({ date, modifiedAt }: StoredPassage): string {
    if (date) return date.from === date.to ? date.from : `${date.from} to ${date.to}`;
    return filters.isCopyTime(modifiedAt) ? '' : `last edited ${dayOf(new Date(modifiedAt))}`;
  }
  const inNoteOrder = candidates.toSorted(
    (a, b) => a.passage.noteId - b.passage.noteId || a.passage.start - b.passage.start,
  );
  const sources: Source[] = [];
  for (const { passage, score, copies } of inNoteOrder) {
    const source: Source = {
      ...toHit(passage, score),
      n: 0,
      context: passage.context,
      date: dateOf(passage),
      days: passage.date,
      standing: passage.standing,
      alsoIn: [...new Set(copies.map(labelOf))].filter((label) => label !== labelOf(passage)),
    };
    const previous = sources.at(-1);
    const both = previous && joined(previous, source, noteText);
    if (both) sources.pop();
    sources.push(both ?? source);
  }
  const rankOf = ({ path, start, end }: Source): number =>
    candidates.findIndex(({ passage }) => passage.path === path && passage.start >= start && passage.end <= end);
  return sources
    .sort((a, b) => rankOf(a) - rankOf(b))
    .map((source, i) => ({
      ...source,
      n: i + 1,
      quotations: index.facts.overlapping('quotation', source.path, source),
      resolved: withBlocksResolved(index, source.text),
    }));
}
