import { noteName } from '../../../shared/note-name';
import { toHit, unranked, type Candidate } from '../search/candidate';
import type { Found } from '../search/gather';
import { withBlocksResolved } from '../search/link-targets';
import { isWorthASlot } from '../search/own-words';
import type { NoteIndex } from '../store/note-index';
import type { StoredPassage } from '../store/passage-store';
import { dayOf } from '../text/days';
import type { Source } from './source';

// A passage under this share of the best score adds more noise than facts.
const WEAK_SHARE = 0.55;
// Past the first few, a passage must be close to the best: a CPU reads every token before the first word.
const FIRST_FEW = 3;
const CLOSE_MARGIN = 0.15;
const MAX_PASSAGES = 8;
// Passages with no more white space than this between them read as one.
const MAX_GAP_CHARS = 8;

/** The candidates worth showing to a model, best first. */
export function strongest({ query, candidates }: Found, index: NoteIndex): Candidate[] {
  const usable = candidates.filter((candidate, rank) => isWorthASlot(candidate, rank, query));
  const best = usable[0]?.score ?? 0;
  return usable
    .filter(
      ({ score, need }, i) => need ?? (score >= best * WEAK_SHARE && (i < FIRST_FEW || score >= best - CLOSE_MARGIN)),
    )
    .slice(0, MAX_PASSAGES)
    .flatMap((candidate, i, all) => {
      const other = i === 0 || candidate.need ? otherHalf(candidate.passage, index) : undefined;
      const isWanted =
        other && !all.some(({ passage }) => passage.id === other.id) && (query.scope?.includes(other.id) ?? true);
      return isWanted ? [candidate, unranked(other, candidate.score)] : candidate;
    });
}

/** A note's properties and its opening text tell of one thing, so either brings the other. */
function otherHalf({ path, id }: StoredPassage, { passages }: NoteIndex): StoredPassage | undefined {
  const [first, second] = passages.ofNote(path, 2);
  if (!first?.text.startsWith('---') || !second || second.standing === 'empty') return undefined;
  return id === first.id ? second : id === second.id ? first : undefined;
}

/** Where a copy stands. Its heading may be the very answer: the same words under Alice and under Bob. */
function labelOf({ path, text, context }: StoredPassage): string {
  const heading = text.match(/(?<=^#{1,6} ).{1,80}/gm)?.at(-1) ?? context;
  return heading && heading !== noteName(path) ? `${path} (${heading})` : path;
}

function joined(a: Source, b: Source, noteText: (path: string) => string | undefined): Source | undefined {
  const [first, second] = a.start <= b.start ? [a, b] : [b, a];
  if (
    a.path !== b.path ||
    (a.need && b.need) ||
    a.date !== b.date ||
    a.page !== b.page ||
    second.start - first.end > MAX_GAP_CHARS
  )
    return undefined;
  const end = Math.max(a.end, b.end);
  const text = noteText(a.path)?.slice(first.start, end);
  // The note may have been read again since the search.
  if (!text?.startsWith(first.text) || !text.startsWith(second.text, second.start - first.start)) return undefined;
  return { ...first, end, text, score: Math.max(a.score, b.score), need: a.need ?? b.need };
}

/** Joins neighbours, and numbers the results by rank. */
export function toSources(candidates: Candidate[], index: NoteIndex): Source[] {
  const { notes, scopes } = index;
  const noteText = (path: string): string | undefined => notes.text(path);
  function dateOf({ date, modifiedAt }: StoredPassage): string {
    if (date) return date.from === date.to ? date.from : `${date.from} to ${date.to}`;
    return scopes.isCopyTime(modifiedAt) ? '' : `last edited ${dayOf(new Date(modifiedAt))}`;
  }
  const inNoteOrder = candidates.toSorted(
    (a, b) => a.passage.noteId - b.passage.noteId || a.passage.start - b.passage.start,
  );
  const sources: Source[] = [];
  for (const { passage, score, copies, need } of inNoteOrder) {
    const source: Source = {
      ...toHit(passage, score),
      n: 0,
      context: passage.context,
      date: dateOf(passage),
      days: passage.date,
      standing: passage.standing,
      need,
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
    .map((source, i) => ({ ...source, n: i + 1, resolved: withBlocksResolved(index, source.text) }));
}
