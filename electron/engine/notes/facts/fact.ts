import type { Span } from '../../../../shared/answer';
import { fold } from '../../text/terms';

/**
 * Something that a note states in a form that can be listed in full.
 *
 * | kind     | key                           | value                              |
 * | -------- | ----------------------------- | ---------------------------------- |
 * | task     | open, done or cancelled       | the day that it is due or was done |
 * | task-mark | such as "waiting" |  |
 * | task-terms |  | the terms in and above the task |
 * | tag      | the tag                       |                                    |
 * | property | its name                      | one of its values                  |
 * | link     | a `name` or `anchor` key      | "embed" if it shows its target     |
 * | name     | what links may call the note  | "alias" unless it is the file's    |
 * | anchor   | what links may call the block |                                    |
 * | ending   | a hash of a closing line      |                                    |
 * | quotation | nothing: its place is all    |                                    |
 * | cut-short | the kind of which the note has too many to keep |              |
 * | date     | the first day spoken of       | the last                           |
 * | yearly-date, yearless-date | the same, as MM-DD | the same                |
 */
export interface Fact extends Span {
  kind:
    | 'task'
    | 'task-mark'
    | 'task-terms'
    | 'tag'
    | 'property'
    | 'link'
    | 'name'
    | 'anchor'
    | 'ending'
    | 'quotation'
    | 'cut-short'
    | 'date'
    | 'yearly-date'
    | 'yearless-date';
  key: string;
  value: string;
}

// Only a generated file has more facts of one kind, and storing them would hold up everything else.
export const MAX_OF_A_KIND = 50_000;
// Longer values are prose, which nobody filters by.
const MAX_KEY_CHARS = 200;

/** A name or value in the form that it is stored and looked up in. */
export function keyOf(text: string): string {
  return fold(text.slice(0, MAX_KEY_CHARS).toWellFormed())
    .replace(/\[\[|\]\]|^\s*#|\0/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

export function spanOf({ 0: match, index }: RegExpExecArray): Span {
  return { start: index, end: index + match.length };
}
