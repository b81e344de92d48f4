import type { DayRange, Span } from '../../../shared/answer';
import type { RecordSource } from '../../../shared/computation';
import type { Filter } from '../../../shared/filter';
import type { Column } from '../notes/records/column';
import type { Table } from '../notes/records/read-tables';
import type { Database, Value } from './database';
import { toRowPredicate, type LinkingNotes } from './filter-sql';

export type TableSource = Extract<RecordSource, { kind: 'table' }>;

export interface StoredTable {
  id: number;
  path: string;
  source: TableSource;
  about: string;
  columns: Column[];
  size: number;
  /** From its first day to its last. */
  days?: DayRange;
}

/** As little of a row as a computation needs, since there may be very many. */
export interface RowValue {
  id: number;
  tableId: number;
  day: string | null;
  number: number | null;
  /** The cell of the number, where that could not be read. */
  unread: string | null;
  group: string | null;
}

export interface StoredRow extends Span {
  id: number;
  tableId: number;
  cells: string[];
}

export interface TableStore {
  add(noteId: number, tables: Table[]): void;
  all: () => StoredTable[];
  /** The tables that make up one log. */
  of(source: TableSource): StoredTable[];
  /** The ids of the tables in which a cell holds these terms in a row. */
  holding(phrase: string): number[];
  /** Every row of a log that passes, with its number and its group from the columns at those positions. */
  values(source: TableSource, filter: Filter, columns: { number: number; group: number }): RowValue[];
  sample(source: TableSource, filter: Filter, limit: number): StoredRow[];
  byIds(ids: number[]): StoredRow[];
  /** The dated rows that an earlier file of the log has too, as when two exports overlap. */
  repeats(source: TableSource): number[];
}

type TableRecord = Omit<StoredTable, 'columns'> & { name: string; columns: string; from: string | null; to: string };

const ROWS = 'FROM tables t CROSS JOIN notes n ON n.id = t.note_id CROSS JOIN table_rows r ON r.table_id = t.id';
const OF_LOG = 't.name = ? AND t.header = ?';
const ROW = 'SELECT r.id, r.table_id AS tableId, r.start, r.end, r.cells';

const keysOf = ({ name, columns }: TableSource): string[] => [name, JSON.stringify(columns)];

export function createTableStore(db: Database, linkingNotes: LinkingNotes): TableStore {
  function add(noteId: number, { name, about, columns, rows }: Table): void {
    const days = rows.flatMap(({ date }) => (date ? [date.from, date.to] : [])).sort();
    const keys = keysOf({ kind: 'table', name, columns: columns.map((column) => column.name) });
    const table = [noteId, ...keys, about, JSON.stringify(columns), rows.length, days[0] ?? null, days.at(-1) ?? null];
    const id = Number(db.run('INSERT INTO tables VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)', ...table).lastInsertRowid);
    for (const { start, end, date, numbers, terms, cells } of rows) {
      const lists = [numbers, terms, cells].map((list) => JSON.stringify(list));
      const row = [id, start, end, date?.from ?? null, date?.to ?? null, ...lists];
      db.run('INSERT INTO table_rows VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)', ...row);
    }
  }

  const rowsFrom = (sql: string, ...values: Value[]): StoredRow[] =>
    db
      .all<Omit<StoredRow, 'cells'> & { cells: string }>(sql, ...values)
      .map((row) => ({ ...row, cells: JSON.parse(row.cells) as string[] }));

  const all = db.remember(() => {
    const sql = `SELECT t.id, path, name, about, columns, size, date_from AS "from", date_to AS "to"
        FROM tables t CROSS JOIN notes n ON n.id = note_id ORDER BY path, t.id`;
    return db.all<TableRecord>(sql).map(({ name, from, to, ...table }): StoredTable => {
      const columns = JSON.parse(table.columns) as Column[];
      const source = { kind: 'table', name, columns: columns.map((column) => column.name) } as const;
      return { ...table, source, columns, days: from ? { from, to } : undefined };
    });
  });

  return {
    add: (noteId, tables) => tables.forEach((table) => add(noteId, table)),
    all,
    of: (source) => all().filter((table) => keysOf(table.source).join() === keysOf(source).join()),
    holding: (phrase) =>
      db.column(
        'SELECT id FROM tables t WHERE EXISTS (SELECT 1 FROM table_rows WHERE table_id = t.id AND instr(terms, ?))',
        ` ${phrase} `,
      ),
    values(source, filter, { number, group }) {
      const { text, values } = toRowPredicate(filter, source.columns, linkingNotes);
      const at = (list: string, position: number): string => (position < 0 ? 'NULL' : `r.${list} ->> ${position}`);
      const sql = `SELECT r.id, t.id AS tableId, r.date_from AS day, ${at('numbers', number)} AS number,
        iif(${at('numbers', number)} IS NULL, ${at('cells', number)}, NULL) AS unread, ${at('cells', group)} AS "group"
        ${ROWS} WHERE ${OF_LOG} AND ${text}`;
      return db.all(sql, ...keysOf(source), ...values);
    },
    sample(source, filter, limit) {
      const { text, values } = toRowPredicate(filter, source.columns, linkingNotes);
      return rowsFrom(`${ROW} ${ROWS} WHERE ${OF_LOG} AND ${text} LIMIT ?`, ...keysOf(source), ...values, limit);
    },
    byIds: (ids) =>
      rowsFrom(`${ROW} FROM table_rows r WHERE id IN (SELECT value FROM json_each(?))`, JSON.stringify(ids)),
    repeats: (source) =>
      db.column(
        `SELECT id FROM (SELECT r.id, n.path, min(n.path) OVER (PARTITION BY r.date_from, r.cells) AS first
         ${ROWS} WHERE ${OF_LOG} AND r.date_from IS NOT NULL) WHERE path != first`,
        ...keysOf(source),
      ),
  };
}
