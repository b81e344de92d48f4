import type { Filter } from '../../../shared/filter';
import { unranked, type Candidate } from '../search/candidate';
import type { NoteIndex } from '../store/note-index';

/** A note's properties and its opening text tell of one thing, so either brings the other. */
export function otherHalf({ passage, score }: Candidate, index: NoteIndex, filter: Filter): Candidate | undefined {
  const [first, second] = index.passages.ofNote(passage.path, 2);
  if (!first?.text.startsWith('---') || !second || second.standing === 'empty') return undefined;
  const other = { [first.id]: second, [second.id]: first }[passage.id];
  return other && index.filters.keep([other.id], filter).size > 0 ? unranked(other, score) : undefined;
}
