import { counted } from '../../../shared/describe-work';
import { partsOf } from '../../../shared/filter';
import { noteName } from '../../../shared/note-name';
import type { Plan } from '../../../shared/plan';
import { unranked } from '../search/candidate';
import { favourOwnWords, isWorthASlot } from '../search/own-words';
import type { NoteIndex } from '../store/note-index';
import type { StoredPassage } from '../store/passage-store';
import type { WholeNotes } from './evidence';

// About a year of a diary, and hours of a CPU's time for a chat model.
const MAX_PASSAGES = 2000;

export function shortfallOf(read: number, total: number): string[] {
  if (total <= read) return [];
  return [`Only ${read.toLocaleString('en')} of ${counted(total, 'passage')} were read. Ask about less at once.`];
}

/** The name of the one note that the plan is about, if there is one. */
export function noteOf(index: NoteIndex, { filter }: Plan): string | undefined {
  const note = partsOf(filter).find((part) => part.kind === 'path' && index.notes.get(part.path));
  return note?.kind === 'path' ? noteName(note.path) : undefined;
}

/** Every passage that passes the filter, in the order in which it would be read. */
export function summarise(index: NoteIndex, plan: Plan): WholeNotes {
  const name = noteOf(index, plan);
  const ids = index.filters.passages(plan.filter, MAX_PASSAGES);
  const all = index.passages.byIds(ids).map((passage) => unranked(passage));
  const dayOf = ({ date }: StoredPassage): string => (name ? '' : (date?.from ?? ''));
  const passages = favourOwnWords(index, plan, all)
    .filter((candidate) => name !== undefined || isWorthASlot(candidate, Infinity, plan))
    .map(({ passage }) => passage)
    .sort((a, b) => dayOf(a).localeCompare(dayOf(b)) || a.path.localeCompare(b.path, 'en') || a.start - b.start);
  const total = ids.length < MAX_PASSAGES ? passages.length : index.filters.count(plan.filter, index.passages.count());
  return { kind: 'whole', passages, name, total };
}
