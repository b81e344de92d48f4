import type { DayRange } from '../../../shared/answer';
import { describeDays } from '../../../shared/describe-days';
import { counted } from '../../../shared/describe-work';
import { noteName } from '../../../shared/note-name';
import { noteCalled } from '../facts/link-targets';
import { intersect } from '../question/filters';
import { findTime } from '../question/time';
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

const SUMMARY =
  /^(?:(?:please|can you|could you|give me|write|make|I want|an?|the|short|brief|quick) )*(?:summari[sz]e|sum up|(?:brief me|catch me up) on|(?:summary|recap|overview|rundown|gist|tl;?dr)(?: of| for|:)?)(?: (.+?))?(?: for me| please| briefly)*[?.!\s]*$/i;
const MAX_CHARS = 400;
const ABOUT = /^what(?:['’]s| is) (?:in (.+?)|(.+?) about)[?\s]*$/i;
// What may be left of "summarise my journal entries" once the days or the chosen notes are taken out.
const VAGUE = new Set(
  contentTerms(
    'note notes page folder file journal entry entries diary daily day week everything happened wrote written',
  ),
);

/** The one note whose name has all these words, as "the no-dig article" has those of "No-dig for beginners". */
function onlyNoteNamed(words: string, { notes }: NoteIndex): string | undefined {
  const wanted = contentTerms(
    words.replace(/ (?:article|meeting|project|essay|piece|post|clipping|doc(?:ument)?|note|page|file)$/i, ''),
  );
  const holdsAll = (held: string[]): boolean => wanted.every((term) => held.includes(term));
  const found = wanted.length > 0 ? notes.paths().filter((path) => holdsAll(terms(noteName(path)))) : [];
  return found.length === 1 ? found[0] : undefined;
}

function idsFor(query: Query, index: NoteIndex): { ids: number[]; name?: string; range?: DayRange } | undefined {
  const { text, time, scope, topic, now } = query;
  const summary = SUMMARY.exec(text);
  const named =
    summary?.[1] ??
    ABOUT.exec(text)
      ?.slice(1)
      .find((it) => it && /\b(?:note|page|file)\b|\[\[|\.\w+$/i.test(it));
  const inScope = (ids: number[]): number[] => (scope ? intersect(ids, scope) : ids);
  const note = named ? noteCalled(index, named) : undefined;
  if (note) return { ids: inScope(index.scopes.ofNotes([note.noteId])), name: noteName(note.path) };

  const subject = summary ? topic.text.replace(SUMMARY, '$1') : topic.text;
  const isBare = summary
    ? contentTerms(subject).every((term) => VAGUE.has(term))
    : subject === '' && !query.conversation?.lean;
  if (isBare && time) return time;
  const only = named && !isBare && !time ? onlyNoteNamed(named, index) : undefined;
  if (only) return { ids: inScope(index.scopes.under(only)), name: noteName(only) };
  if (isBare && summary && scope) return { ids: scope };
  // Alone after "summarise", even "May" or "2024" is a time.
  const when = `in ${named?.replace(/^.* (?:in|from|for|of) |^(?:all )?(?:my|the) /i, '')}`;
  const phrase = summary ? findTime(when, 'en', now) : undefined;
  const said = contentTerms(when.slice(phrase?.start, phrase?.end));
  const period = contentTerms(named ?? '').every((term) => said.includes(term) || VAGUE.has(term)) ? phrase : undefined;
  return period?.ranges
    .map((range) => ({ range, ids: inScope(index.scopes.dated(range)) }))
    .find(({ ids }) => ids.length > 0);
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
