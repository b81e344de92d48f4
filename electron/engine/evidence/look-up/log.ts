import type { Plan } from '../../../../shared/plan';
import { placed, unranked, type Candidate } from '../../search/candidate';
import type { NoteIndex } from '../../store/note-index';
import type { StoredPassage } from '../../store/passage-store';
import { contentTerms } from '../../text/language';
import { terms } from '../../text/terms';
import { lastDayOf } from './weigh/asked';

const PASSAGES_READ = 200;

const dayOf = ({ date }: StoredPassage): string => date?.from ?? '';

/**
 * For "the latest release of X": puts first the newest entry of the running log that the question names.
 * A log may be one note, one a year, or a folder with one a day.
 */
export function withNewestOfLog({ passages, keywords }: NoteIndex, plan: Plan, ranked: Candidate[]): Candidate[] {
  const wanted = contentTerms(plan.log ?? '', plan.language);
  if (wanted.length === 0) return ranked;
  const log = passages
    .byIds(keywords.newest(wanted, lastDayOf(plan), PASSAGES_READ, plan.filter))
    .filter(({ names }) => wanted.every((term) => terms(names).includes(term)))
    .sort((a, b) => dayOf(b).localeCompare(dayOf(a)) || a.start - b.start);
  const [newest] = log;
  if (!newest || new Set(log.map(dayOf)).size < 2) return ranked;
  return placed(ranked, { ...unranked(newest), need: { why: 'newest' } }, 0);
}
