import type { Span } from '../../../../../shared/answer';
import type { Plan } from '../../../../../shared/plan';
import type { NoteIndex } from '../../../store/note-index';
import type { StoredPassage } from '../../../store/passage-store';
import { contentTerms } from '../../../text/language';
import { statementsOf } from '../../../text/statements';
import { terms } from '../../../text/terms';
import type { Candidate } from '../../../search/candidate';

const PASSAGES_READ = 5000;
const STATEMENTS_QUOTED = 2;

const dayOf = ({ date }: StoredPassage): string => date?.from ?? '';

/** For "the latest release of X": the opening of the newest entry in the running log that the question names. */
export function newestOfLog(
  { passages, filters }: NoteIndex,
  plan: Plan,
  ranked: Candidate[],
  until: string,
): { passage: StoredPassage; span: Span } | undefined {
  if (plan.log === undefined) return undefined;
  const wanted = contentTerms(plan.log, plan.language);
  const isInReach = (it: StoredPassage): boolean =>
    dayOf(it) !== '' && dayOf(it) <= until && filters.keep([it.id], plan.filter).size > 0;
  const named = ranked
    .map(({ passage }) => passage)
    .filter(({ names }) => wanted.every((term) => terms(names).includes(term)));
  // A log may be split over several notes, one a year.
  const [passage] = [...new Set(named.map(({ path }) => path))]
    .map((path) => passages.ofNote(path, PASSAGES_READ).filter(isInReach))
    .filter((log) => new Set(log.map(dayOf)).size > 1)
    .flat()
    .sort((a, b) => dayOf(b).localeCompare(dayOf(a)));
  if (!passage) return undefined;
  const opening = statementsOf(passage.text).slice(0, STATEMENTS_QUOTED);
  const [start, end] = [opening[0]?.start ?? 0, opening.at(-1)?.end ?? 0];
  return { passage, span: { start: passage.start + start, end: passage.start + end } };
}
