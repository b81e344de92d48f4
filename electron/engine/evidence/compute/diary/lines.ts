// Cuts dated passages into the sentences that may tell of an event.
import type { DayRange, Span } from '../../../../../shared/answer';
import { noteName } from '../../../../../shared/note-name';
import type { StoredPassage } from '../../../store/passage-store';
import { slice } from '../../../text/spans';
import { parentsAt, statementsOf } from '../../../text/statements';
import { findDate } from '../../../text/written-date';

/** A sentence with what stands around it. */
export interface Told {
  text: string;
  /** The sentences before and after it in its line. "Dinner with Ali. We had pizza." tells one thing. */
  before: string;
  after: string;
  /** Its note's name, and the headings and bullets above it. */
  above: string;
}

/** Its spans are in its passage. */
export interface Line extends Told, Span {
  passage: StoredPassage;
  date: DayRange;
  /** With the sentences before and after it. */
  around: Span;
  /** Where its paragraph or bullet starts in the note. */
  paragraph: number;
  isBullet: boolean;
  /** It is indented under another. */
  isNested: boolean;
}

const BULLET = /^\s*(?:[-*+•]|\d{1,3}[.)]) /;
const ROW = /\||\S(?:\t| {2})/;
// A heading or a note's other names tell of no event.
const NO_EVENT = /^(?:(?:- )?#{1,6} |(?:title|alias(?:es)?)::? )/;

/** A line of an undated note goes by the date that it states, and one of a month's note by the day that opens it. */
function dateOf(line: string, { date }: StoredPassage): DayRange | undefined {
  if (date && date.from === date.to) return date;
  const stated = findDate(line, date && Number(date.from.slice(0, 4)))?.range;
  return stated && stated.from === stated.to ? stated : date;
}

/** The rows of a table are records of their own, so they are passed over in a note that `hasTable`. */
export function linesOf(passage: StoredPassage, hasTable: boolean): Line[] {
  const { text } = passage;
  const spans = statementsOf(text);
  const isSameLine = (a?: Span, b?: Span): boolean =>
    a !== undefined && b !== undefined && !text.slice(a.end, b.start).includes('\n');
  const title = `${noteName(passage.path)} ${passage.context}`;
  return spans.flatMap((span, i): Line[] => {
    const lineStart = text.lastIndexOf('\n', span.start) + 1;
    const whole = text.slice(lineStart, span.end + text.slice(span.end).search(/\n|$/));
    const date = dateOf(whole, passage);
    if (!date || NO_EVENT.test(whole.trimStart()) || (hasTable && ROW.test(whole))) return [];
    const before = isSameLine(spans[i - 1], span) ? spans[i - 1] : undefined;
    const after = isSameLine(span, spans[i + 1]) ? spans[i + 1] : undefined;
    return [
      {
        ...span,
        text: slice(text, span),
        before: before ? slice(text, before) : '',
        after: after ? slice(text, after) : '',
        above: [title, ...parentsAt(text, span.start)].join(' '),
        passage,
        date,
        around: { start: (before ?? span).start, end: (after ?? span).end },
        paragraph: passage.start + lineStart,
        isBullet: BULLET.test(whole),
        isNested: /^\s/.test(whole),
      },
    ];
  });
}
