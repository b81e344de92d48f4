import type { DayRange } from '../../../shared/answer';
import { describeDays } from '../../../shared/describe-days';
import { counted } from '../../../shared/describe-work';
import { noteName } from '../../../shared/note-name';
import { noteCalled } from '../store/link-targets';
import { intersect } from '../question/filters';
import { isVague, periodAskedOf, summaryOf } from '../question/summary';
import type { Query } from '../question/understand';
import type { NoteIndex } from '../store/note-index';
import type { StoredPassage } from '../store/passage-store';
import { contentTerms } from '../text/language';
import { terms } from '../text/terms';
import { unranked } from './candidate';
import { favourOwnWords, isWorthASlot } from './own-words';

/** Notes to read from start to end, rather than to search. */
export interface WholeNotes {
  reading: string;
  range?: DayRange;
  /** Oldest first, and each note's in its own order. */
  passages: StoredPassage[];
}

const MAX_CHARS = 400;

/** The one note whose name has all these words, as "the no-dig article" has those of "No-dig for beginners". */
function onlyNoteNamed(words: string, { notes }: NoteIndex): string | undefined {
  const wanted = contentTerms(
    words.replace(/ (?:article|meeting|project|essay|piece|post|clipping|doc(?:ument)?|note|page|file)$/i, ''),
  );
  const holdsAll = (held: string[]): boolean => wanted.every((term) => held.includes(term));
  const named = notes.paths().filter((path) => terms(noteName(path)).some((term) => wanted.includes(term)));
  const byName = named.filter((path) => holdsAll(terms(noteName(path))));
  // Some of the words may name its folder.
  const found = byName.length > 0 ? byName : named.filter((path) => holdsAll(terms(path)));
  return found.length === 1 ? found[0] : undefined;
}

function idsFor(query: Query, index: NoteIndex): { ids: number[]; name?: string; range?: DayRange } | undefined {
  const { text, time, scope, topic, now, conversation } = query;
  const named = summaryOf(text);
  const inScope = (ids: number[]): number[] => (scope ? intersect(ids, scope) : ids);
  const note = named ? noteCalled(index, named) : undefined;
  if (note) return { ids: inScope(index.scopes.ofNotes([note.noteId])), name: noteName(note.path) };
  // "And how was May?" goes on about the last subject.
  if (named === undefined && conversation?.lean) return undefined;
  if (time && topic.text === '') return time;

  const periods = periodAskedOf(text, named, now).map((range) => ({ range, ids: inScope(index.scopes.dated(range)) }));
  if (periods.length > 0) return periods.find(({ ids }) => ids.length > 0);
  if (named === undefined) return undefined;
  if (isVague(named)) return scope && { ids: scope };
  const only = onlyNoteNamed(named, index);
  return only ? { ids: inScope(index.scopes.under(only)), name: noteName(only) } : undefined;
}

/** What "summarise <note>", "summarise last week" or "what did I do yesterday?" asks to have read. */
export function readWhole(query: Query, index: NoteIndex): WholeNotes | undefined {
  const found = query.text.length <= MAX_CHARS && idsFor(query, index);
  if (!found) return undefined;
  const dayOf = ({ date }: StoredPassage): string => (found.name ? '' : (date?.from ?? ''));
  const all = index.passages.byIds(found.ids).map((passage) => unranked(passage));
  const passages = favourOwnWords(index, query, all)
    .filter((candidate) => found.name !== undefined || isWorthASlot(candidate, Infinity, query))
    .map(({ passage }) => passage)
    .sort((a, b) => dayOf(a).localeCompare(dayOf(b)) || a.path.localeCompare(b.path, 'en') || a.start - b.start);
  if (passages.length === 0) return undefined;
  const notes = counted(new Set(passages.map(({ path }) => path)).size, 'note');
  return {
    passages,
    range: found.range,
    reading: found.name ? `The note ${found.name}` : found.range ? `${notes} from ${describeDays(found.range)}` : notes,
  };
}
