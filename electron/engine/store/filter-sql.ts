import type { DayRange } from '../../../shared/answer';
import type { Condition, Filter } from '../../../shared/filter';
import { keyOf } from '../notes/facts/fact';
import { addDays } from '../text/days';
import { fold, phraseOf, terms } from '../text/terms';
import type { Value } from './database';
import { toMatch } from './match-syntax';

/** A piece of SQL with the values of its question marks, so that users' text is never part of the SQL. */
export interface Sql {
  text: string;
  values: Value[];
}

/** What a predicate is tested on: a note `n`, a passage `p`, or a task `t` with the passage `p` that it starts in. */
export type Row = 'note' | 'passage' | 'task';

/** The ids of the notes that link to the one of this name. Namesakes make that more than SQL should do. */
export type LinkingNotes = (name: string) => number[];

/** Each condition selects notes or passages, or tests a task. */
type Selection = Sql & { of: Row };

// Nobody edits 20 notes, or half a small folder, within a minute. That time is when they were copied, not written.
export const IS_COPY_TIME = `EXISTS (SELECT 1 FROM notes WHERE skipped_kind IS NULL
  AND modified_at BETWEEN m.modified_at - 60000 AND m.modified_at + 60000
  LIMIT 1 OFFSET (SELECT max(2, (count(*) + 1) / 2) - 1 FROM (SELECT 1 FROM notes WHERE skipped_kind IS NULL LIMIT 40)))`;

export const FACTS_IN_PASSAGES = `facts t CROSS JOIN passages p ON p.id =
  (SELECT id FROM passages WHERE note_id = t.note_id AND start <= t.start ORDER BY start DESC LIMIT 1)`;

const select = (of: Row, text: string, ...values: Value[]): Selection => ({ of, text, values });
const notesWithFact = (test: string, ...values: Value[]): Selection =>
  select('note', `SELECT note_id FROM facts WHERE ${test}`, ...values);
const taskWithFact = (test: string, value: string): Selection =>
  select('task', `EXISTS (SELECT 1 FROM facts WHERE note_id = t.note_id AND start = t.start AND ${test})`, value);

function withProperty({ key, value, number, days }: Extract<Condition, { kind: 'property' }>): Selection {
  const named = "kind = 'property' AND key = ?";
  if (value !== undefined) return notesWithFact(`${named} AND value = ?`, keyOf(key), keyOf(value));
  if (number) return notesWithFact(`${named} AND number_of(value) ${number.is} ?`, keyOf(key), number.than);
  if (days) return notesWithFact(`${named} AND day_of(value) BETWEEN ? AND ?`, keyOf(key), days.from, days.to);
  return notesWithFact(named, keyOf(key));
}

/** A passage known only by its year is not about any one day of it. One with no date goes by when it was last edited. */
function writtenIn({ from, to }: DayRange): Selection {
  return select(
    'passage',
    `SELECT id FROM passages WHERE date_from BETWEEN ? AND ? AND date_to <= ?
     UNION ALL SELECT passages.id FROM notes m CROSS JOIN passages ON note_id = m.id
     WHERE modified_at >= ? AND modified_at < ? AND NOT ${IS_COPY_TIME} AND date_from IS NULL`,
    from,
    to,
    to,
    Date.parse(`${from}T00:00`),
    to < '9999' ? Date.parse(`${addDays(to, 1)}T00:00`) : Number.MAX_VALUE,
  );
}

function onDay({ days, orWritten }: Extract<Condition, { kind: 'task-day' }>): Selection {
  if (!days) return select('task', "t.value != ''");
  if (!orWritten) return select('task', 't.value BETWEEN ? AND ?', days.from, days.to);
  const written = writtenIn(days);
  const test = `iif(t.value = '', p.id IN (${written.text}), t.value BETWEEN ? AND ?)`;
  return select('task', test, ...written.values, days.from, days.to);
}

function selectionOf(condition: Condition, linkingNotes: LinkingNotes): Selection {
  switch (condition.kind) {
    case 'path': {
      // "0" is the character after "/".
      const { path } = condition;
      return select(
        'note',
        'SELECT id FROM notes WHERE path = ? OR (path > ? AND path < ?)',
        path,
        `${path}/`,
        `${path}0`,
      );
    }
    case 'path-part':
      return select('note', 'SELECT id FROM notes WHERE instr(fold(path), ?)', fold(condition.text));
    case 'tag': {
      const tag = keyOf(condition.tag);
      return notesWithFact(
        "kind = 'tag' AND key >= ? AND key < ? AND (key = ? OR key > ?)",
        tag,
        `${tag}0`,
        tag,
        `${tag}/`,
      );
    }
    case 'property':
      return withProperty(condition);
    case 'link':
      return select('note', 'SELECT value FROM json_each(?)', JSON.stringify(linkingNotes(condition.to)));
    case 'days':
      return writtenIn(condition.days);
    case 'words':
      return select(
        'passage',
        `SELECT id FROM passage_terms CROSS JOIN passages ON id = passage_terms.rowid
         WHERE passage_terms MATCH ? AND standing != 'template' AND mentions(text, ?)`,
        `{body characters}: ${toMatch([phraseOf(condition.words)])}`,
        condition.words,
      );
    case 'task':
      return condition.state ? select('task', 't.key = ?', condition.state) : select('task', 'TRUE');
    case 'task-day':
      return onDay(condition);
    case 'task-mark':
      return taskWithFact("kind = 'task-mark' AND key = ?", condition.mark);
    case 'task-about':
      return taskWithFact("kind = 'task-terms' AND instr(value, ?)", ` ${terms(condition.word).join(' ')} `);
  }
}

/** A note passes a condition on passages or tasks if any of its own does, and a passage likewise for its tasks. */
function testOn(row: Row, { of, text }: Selection): string {
  if (of === 'note') return `${row === 'note' ? 'n.id' : 'p.note_id'} IN (${text})`;
  if (of === 'passage')
    return row === 'note' ? `n.id IN (SELECT note_id FROM passages WHERE id IN (${text}))` : `p.id IN (${text})`;
  if (row === 'task') return text;
  const tasks = `FROM ${FACTS_IN_PASSAGES} WHERE t.kind = 'task' AND ${text}`;
  return row === 'note' ? `n.id IN (SELECT t.note_id ${tasks})` : `p.id IN (SELECT p.id ${tasks})`;
}

/** Halves the list each time, since SQLite refuses an expression that is nested a thousand deep. */
function joined(parts: string[], operator: 'AND' | 'OR'): string {
  if (parts.length <= 1) return parts[0] ?? (operator === 'AND' ? 'TRUE' : 'FALSE');
  const middle = parts.length >> 1;
  return `(${joined(parts.slice(0, middle), operator)} ${operator} ${joined(parts.slice(middle), operator)})`;
}

/** Joins the tests of a filter's conditions as it does. */
function compiled(filter: Filter, testOf: (condition: Condition) => Sql): Sql {
  if (filter.kind === 'not') {
    const { text, values } = compiled(filter.of, testOf);
    return { text: `NOT (${text})`, values };
  }
  if (!('of' in filter)) return testOf(filter);
  const parts = filter.of.map((part) => compiled(part, testOf));
  const texts = parts.map(({ text }) => text);
  return { text: joined(texts, filter.kind === 'all' ? 'AND' : 'OR'), values: parts.flatMap(({ values }) => values) };
}

/** The filter as one predicate. */
export function toPredicate(filter: Filter, row: Row, linkingNotes: LinkingNotes): Sql {
  return compiled(filter, (condition) => {
    const selection = selectionOf(condition, linkingNotes);
    return { text: testOn(row, selection), values: selection.values };
  });
}

/** Nothing for a condition that is about the row's note. A property is a cell, if the table has such a column. */
function testOnRow(condition: Condition, columns: string[]): Sql | undefined {
  const holding = (terms: string, words: string): Sql => ({
    text: `instr(${terms}, ?)`,
    values: [` ${phraseOf(words)} `],
  });
  if (condition.kind === 'words') return holding('r.terms', condition.words);
  if (condition.kind === 'days') {
    const { from, to } = condition.days;
    return { text: '(r.date_from >= ? AND r.date_to <= ?) IS TRUE', values: [from, to] };
  }
  if (condition.kind !== 'property') return undefined;
  const { key, value, number, days } = condition;
  const at = columns.findIndex((column) => keyOf(column) === keyOf(key));
  if (at < 0 || days) return undefined;
  if (value !== undefined) return holding(`r.terms ->> ${at}`, value);
  if (number) return { text: `(r.numbers ->> ${at} ${number.is} ?) IS TRUE`, values: [number.than] };
  // A nought or a "no" says that there was none.
  return { text: `(r.cells ->> ${at} != '' AND r.numbers ->> ${at} IS NOT 0)`, values: [] };
}

/** The same for a row `r` of a table with these columns, in the note `n`. */
export function toRowPredicate(filter: Filter, columns: string[], linkingNotes: LinkingNotes): Sql {
  return compiled(filter, (condition) => testOnRow(condition, columns) ?? toPredicate(condition, 'note', linkingNotes));
}
