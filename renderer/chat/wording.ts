// What an answer says besides its own sentences. The screen and the export both take their words from here.
import type { Answer, Citation, Ending, Sentence } from '../../shared/answer';
import type { Turn } from '../../shared/chat';
import { describeDays } from '../../shared/describe-days';
import { offerOf } from '../../shared/describe-figure';
import { describeSpelling } from '../../shared/describe-plan';
import { slipsIn } from '../../shared/edit-plan';
import { conditionsIn } from '../../shared/filter';
import { noteName } from '../../shared/note-name';
import { isReport } from '../../shared/report';

export const QUOTED = 'Quoted from your notes';
export const CLOSEST = 'These come closest:';
export const NEAREST = 'The nearest passages:';
export const LEFT_OUT = 'Left out. Tick one to count it:';
export const BORROWED = "someone else's words";
export const ONLY_IN = 'Only in';
export const ALSO_IN = 'Also asked';
export const READ_AS = 'Read as';
const NONE = 'None found';

const ENDINGS: Partial<Record<Ending, string>> = {
  stopped: 'Stopped.',
  'too-long': 'The answer reached its length limit.',
  interrupted: 'Footnote closed before this answer was finished.',
};
// In a report, the name of a task's note may stand before it.
const TASK_BOX = /(?<=^|: )(?:\[(.)\]|TODO|(DONE)) /;

/** How an answer's body is laid out. */
type Form = 'figure' | 'unsure' | 'not-found' | 'empty' | 'written' | 'items' | 'quotes' | 'report' | 'table';

export function formOf({ status, unsure, mode, kind, sentences, figure, layout }: Answer): Form {
  if (figure) return 'figure';
  if (status === 'not_found') return unsure ? 'unsure' : 'not-found';
  if (sentences.length === 0) return 'empty';
  if (layout === 'table') return 'table';
  if (isReport(sentences)) return 'report';
  if (mode === 'model') return 'written';
  return kind === 'list' || kind === 'summary' ? 'items' : 'quotes';
}

/** The line over an answer. Where there are chips to say how the question was read, it says only what was found. */
export function openingOf({ plan, kind, status, reading, range, total }: Answer): string | undefined {
  if (!plan) return reading || (range && `Looking at ${describeDays(range)}`);
  if (kind === 'computed') return undefined;
  if (kind === 'list') return total ? `${total.toLocaleString('en')} found` : NONE;
  if (kind === 'agenda') return undefined;
  if (kind !== 'summary') return reading;
  if (status === 'not_found') return NONE;
  const isOneNote = conditionsIn(plan.filter).some(
    (it) => it.kind === 'path' && reading === `The note ${noteName(it.path)}`,
  );
  if (isOneNote) return undefined;
  // The engine and the page may space the same days differently, so they are not matched letter for letter.
  return range ? reading?.replace(/ from .*/, '') : reading;
}

/** An empty list or summary has said it already, in its opening. */
export function notFoundLine({ kind, text }: Answer): string | undefined {
  return kind === 'list' || kind === 'summary' ? undefined : text;
}

export function remarksOn({ plan, notices, ending }: Answer): string[] {
  // These are on chips and buttons of their own.
  const onChips = plan ? [...slipsIn(plan).map(describeSpelling), ...(plan.alternatives ?? []).map(offerOf)] : [];
  const remarks = notices.filter((notice) => !onChips.includes(notice));
  const end = ENDINGS[ending];
  return end ? [...remarks, end] : remarks;
}

export function versionLabel({ version, versions }: Turn): string | undefined {
  return versions > 1 ? `Answer ${version} of ${versions}` : undefined;
}

/** What stands after a model's sentence that its source does not back, that has a gap, or that could not be checked. */
export function warningOn({ support, reason, gap }: Sentence): string | undefined {
  if (support === 'unsupported') return 'not found in the note';
  if (gap) return 'to fill in';
  return reason ? 'not checked' : undefined;
}

/** An item of a list, with a task's state as a box. */
export function itemText({ text }: Sentence): string {
  return text.replace(TASK_BOX, (_, mark?: string, done?: string) => {
    if (done || mark?.toLowerCase() === 'x') return '☑ ';
    return mark === '-' ? '☒ ' : '☐ ';
  });
}

/** An answer's citations in the order of their chips. */
export function citationsOf({ sentences, nearest, figure }: Answer): Citation[] {
  if (figure) return figure.rows.map(({ citation }) => citation);
  return [...sentences.flatMap(({ citations }) => citations), ...nearest.flatMap(({ line }) => line ?? [])];
}
