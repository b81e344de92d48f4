import { unranked, type Candidate } from '../search/candidate';
import type { Found } from '../evidence/evidence';
import { isWorthASlot } from '../search/own-words';
import type { NoteIndex } from '../store/note-index';
import type { StoredPassage } from '../store/passage-store';

// A passage under this share of the best score adds more noise than facts.
const WEAK_SHARE = 0.55;
// Past the first few, a passage must be close to the best: a CPU reads every token before the first word.
const FIRST_FEW = 3;
const CLOSE_MARGIN = 0.15;
const MAX_PASSAGES = 8;

/** The candidates worth showing to a model, best first. */
export function strongest({ plan, candidates }: Found, index: NoteIndex): Candidate[] {
  const usable = candidates.filter((candidate, rank) => isWorthASlot(candidate, rank, plan));
  const best = usable[0]?.score ?? 0;
  return usable
    .filter(
      ({ score, need }, i) => need ?? (score >= best * WEAK_SHARE && (i < FIRST_FEW || score >= best - CLOSE_MARGIN)),
    )
    .slice(0, MAX_PASSAGES)
    .flatMap((candidate, i, all) => {
      const other = i === 0 || candidate.need ? otherHalf(candidate.passage, index) : undefined;
      const isWanted =
        other &&
        !all.some(({ passage }) => passage.id === other.id) &&
        index.filters.keep([other.id], plan.filter).size > 0;
      return isWanted ? [candidate, unranked(other, candidate.score)] : candidate;
    });
}

/** A note's properties and its opening text tell of one thing, so either brings the other. */
function otherHalf({ path, id }: StoredPassage, { passages }: NoteIndex): StoredPassage | undefined {
  const [first, second] = passages.ofNote(path, 2);
  if (!first?.text.startsWith('---') || !second || second.standing === 'empty') return undefined;
  return id === first.id ? second : id === second.id ? first : undefined;
}
