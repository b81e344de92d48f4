import type { Span } from '../../../../../shared/answer';
import type { StoredPassage } from '../../../store/passage-store';
import { plain } from '../../../text/plain';
import { slice } from '../../../text/spans';
import { parentsAt, statementsOf } from '../../../text/statements';
import { terms } from '../../../text/terms';
import { valuesIn, type Values } from './values';

export interface Statement extends Span, Values {
  /** The question's terms that it holds. */
  own: string[];
}

/** One item of a diary or log: a bullet, or a line of a few sentences. */
export interface Entry extends Values {
  passage: StoredPassage;
  /** Empty if it has no date. */
  day: string;
  text: string;
  /** The text after the title and the bullets that it stands under. */
  inContext: string;
  statements: Statement[];
  /** The question's terms that it holds, or that stand above it. */
  held: string[];
}

// Past this, a line has moved on to something else.
const MAX_CHARS = 240;
const HEADING = /^[ \t]*(?:- )?#{1,6} /;

function itemsOf(text: string): Span[][] {
  const items: Span[][] = [];
  for (const span of statementsOf(text)) {
    const item = items.at(-1) ?? [];
    const [first, last] = [item[0], item.at(-1)];
    const goesOn =
      first && last && span.end - first.start <= MAX_CHARS && !text.slice(last.end, span.start).includes('\n');
    if (goesOn) item.push(span);
    else items.push([span]);
  }
  return items;
}

export function entriesOf(passage: StoredPassage, wanted: string[]): Entry[] {
  const heldIn = (text: string): string[] => [...new Set(terms(text))].filter((term) => wanted.includes(term));
  return itemsOf(passage.text).flatMap((spans) => {
    const whole = { start: spans[0]?.start ?? 0, end: spans.at(-1)?.end ?? 0 };
    const text = plain(slice(passage.text, whole));
    if (text === '' || HEADING.test(slice(passage.text, whole))) return [];
    const above = [passage.context, ...parentsAt(passage.text, whole.start).toReversed().map(plain)];
    const inContext = [...above, text].join('\n');
    const statements = spans.map((span) => {
      const said = plain(slice(passage.text, span));
      return { ...span, ...valuesIn(said), own: heldIn(said) };
    });
    const day = passage.date?.from ?? '';
    return { passage, day, text, inContext, statements, held: heldIn(inContext), ...valuesIn(text) };
  });
}

/** The part of an entry from the first to the last of its statements that matter, as offsets in its note. */
export function tellingPart({ passage, statements }: Entry, matters: (statement: Statement) => boolean): Span {
  const telling = statements.some(matters) ? statements.filter(matters) : statements;
  return { start: passage.start + (telling[0]?.start ?? 0), end: passage.start + (telling.at(-1)?.end ?? 0) };
}
