// What an answer says besides its own sentences. The screen and the export both take their words from here.
import type { Answer, Citation, Ending, Hit, Sentence } from '../../shared/answer';
import type { Turn } from '../../shared/chat';
import { describeDays } from '../../shared/describe-days';
import { describeSpelling } from '../../shared/describe-plan';
import { slipsIn } from '../../shared/edit-plan';
import { conditionsIn } from '../../shared/filter';
import { FRONT_MATTER } from '../../shared/front-matter';
import { noteName } from '../../shared/note-name';
import { readable } from '../../shared/readable';

export const QUOTED = 'Quoted from your notes';
export const NEAREST = 'The nearest passages:';
export const BORROWED = "someone else's words";
export const ONLY_IN = 'Only in';
export const READ_AS = 'Read as';
const NONE = 'None found';

const ENDINGS: Partial<Record<Ending, string>> = {
  stopped: 'Stopped.',
  'too-long': 'The answer reached its length limit.',
  interrupted: 'Footnote closed before this answer was finished.',
};
const CODE_FENCES = /^(?:```|~~~).*\r?\n([^]*?)\s*(?:```|~~~)$/;
const TASK_BOX = /^(?:\[(.)\]|TODO|(DONE)) /;
const TABLE_FILE = /\.[ct]sv$/i;

/** How an answer's body is laid out. */
export function formOf({
  status,
  mode,
  kind,
  sentences,
}: Answer): 'not-found' | 'empty' | 'written' | 'items' | 'quotes' {
  if (status === 'not_found') return 'not-found';
  if (sentences.length === 0) return 'empty';
  if (mode === 'model') return 'written';
  return kind === 'list' || kind === 'summary' ? 'items' : 'quotes';
}

/** The line over an answer. Where there are chips to say how the question was read, it says only what was found. */
export function openingOf({ plan, kind, status, reading, range, total }: Answer): string | undefined {
  if (!plan) return reading || (range && `Looking at ${describeDays(range)}`);
  if (kind === 'list') return total ? `${total.toLocaleString('en')} found` : NONE;
  if (kind !== 'summary') return reading;
  if (status === 'not_found') return NONE;
  const isOneNote = conditionsIn(plan.filter).some(
    (it) => it.kind === 'path' && reading === `The note ${noteName(it.path)}`,
  );
  if (isOneNote) return undefined;
  return range ? reading?.replace(` from ${describeDays(range)}`, '') : reading;
}

/** An empty list or summary has said it already, in its opening. */
export function notFoundLine({ kind, text }: Answer): string | undefined {
  return kind === 'list' || kind === 'summary' ? undefined : text;
}

export function passageText({ text }: Hit): string {
  return readable(text.replace(FRONT_MATTER, '')) || readable(text);
}

export function remarksOn({ plan, notices, ending }: Answer): string[] {
  const onChips = plan ? slipsIn(plan).map(describeSpelling) : [];
  const remarks = notices.filter((notice) => !onChips.includes(notice));
  const end = ENDINGS[ending];
  return end ? [...remarks, end] : remarks;
}

export function versionLabel({ version, versions }: Turn): string | undefined {
  return versions > 1 ? `Answer ${version} of ${versions}` : undefined;
}

/** What stands after a model's sentence that its source does not back, or that could not be checked. */
export function warningOn({ support, reason }: Sentence): string | undefined {
  if (!reason) return undefined;
  return support === 'unsupported' ? 'not found in the note' : 'not checked';
}

/** An item of a list, with a task's state as a box. */
export function itemText({ text }: Sentence): string {
  return text.replace(TASK_BOX, (_, mark?: string, done?: string) => {
    if (done || mark?.toLowerCase() === 'x') return '☑ ';
    return mark === '-' ? '☒ ' : '☐ ';
  });
}

export interface Quote {
  sentence: Sentence;
  /** What stands above it, such as its date. May be empty. */
  label: string;
  text: string;
  isCode: boolean;
  isBorrowed: boolean;
}

/** The note whose table the quote is a row of. */
function tableOf({ text, citations: [citation] }: Sentence): string | undefined {
  const isRow = citation && (text.startsWith('|') || TABLE_FILE.test(citation.path));
  return isRow ? citation.path : undefined;
}

/** Quotes come best first, which would put a table's header after its rows. So a note's rows keep their own order. */
function withRowsInOrder(sentences: Sentence[]): Sentence[] {
  const startOf = ({ citations }: Sentence): number => citations[0]?.start ?? 0;
  return sentences.map((sentence) => {
    const table = tableOf(sentence);
    // A row that opens another day's quotes must stay under its date.
    if (table === undefined || sentence.lead.trim()) return sentence;
    const rows = sentences.filter((other) => tableOf(other) === table && !other.lead.trim());
    return rows.toSorted((a, b) => startOf(a) - startOf(b))[rows.indexOf(sentence)] ?? sentence;
  });
}

/** An answer's citations in the order of their chips. */
export function citationsOf(answer: Answer): Citation[] {
  const shown = formOf(answer) === 'quotes' ? withRowsInOrder(answer.sentences) : answer.sentences;
  return shown.flatMap(({ citations }) => citations);
}

export function quotesOf({ sentences }: Answer): Quote[] {
  return withRowsInOrder(sentences).map((sentence) => {
    const code = CODE_FENCES.exec(sentence.text)?.[1];
    return {
      sentence,
      label: sentence.lead.trim(),
      text: code ?? (readable(sentence.text) || sentence.text),
      isCode: code !== undefined,
      isBorrowed: sentence.citations[0]?.borrowed === true,
    };
  });
}
