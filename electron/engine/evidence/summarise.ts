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

/** Every passage of a note or of some days, in the order in which it would be read. */
export function summarise(index: NoteIndex, plan: Plan): WholeNotes {
  const parts = partsOf(plan.filter);
  const note = parts.find((part) => part.kind === 'path' && index.notes.get(part.path));
  const name = note?.kind === 'path' ? noteName(note.path) : undefined;
  const range = parts.find((part) => part.kind === 'days')?.days;

  const ids = index.filters.passages(plan.filter, MAX_PASSAGES);
  const all = index.passages.byIds(ids).map((passage) => unranked(passage));
  const dayOf = ({ date }: StoredPassage): string => (name ? '' : (date?.from ?? ''));
  const passages = favourOwnWords(index, plan, all)
    .filter((candidate) => name !== undefined || isWorthASlot(candidate, Infinity, plan))
    .map(({ passage }) => passage)
    .sort((a, b) => dayOf(a).localeCompare(dayOf(b)) || a.path.localeCompare(b.path, 'en') || a.start - b.start);
  const total = ids.length < MAX_PASSAGES ? passages.length : index.filters.count(plan.filter, index.passages.count());
  return { kind: 'whole', passages, name, range, total };
}
