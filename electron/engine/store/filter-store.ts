import type { Filter } from '../../../shared/filter';
import { mentions } from '../text/mentions';
import { fold } from '../text/terms';
import { findDate } from '../text/written-date';
import type { Database } from './database';
import type { StoredFact } from './fact-store';
import { IS_COPY_TIME, FACTS_IN_PASSAGES, toPredicate, type LinkingNotes, type Row, type Sql } from './filter-sql';

export interface NoteRef {
  noteId: number;
  path: string;
}

export type DatedFact = StoredFact & { from: string | null; to: string };

/** What passes a filter. Notes and tasks come in the order of their paths. */
export interface FilterStore {
  notes(filter: Filter): NoteRef[];
  tasks(filter: Filter): StoredFact[];
  /** The values of a property in the notes that pass, each with the date of its passage. */
  values(key: string, filter: Filter): DatedFact[];
  /** The distinct facts of a kind that the notes state. */
  labels(kind: StoredFact['kind'], filter: Filter): { key: string; value: string }[];
  /** The ids of the newest passages. */
  passages(filter: Filter, limit: number): number[];
  /** How many passages, counted no further than `limit`. */
  count(filter: Filter, limit: number): number;
  /** Those of these passages that pass. */
  keep(passageIds: number[], filter: Filter): Set<number>;
  /** A subquery for the ids of all the passages, for the stores that rank them. */
  passageIds: (filter: Filter) => Sql;
  /** Whether any passage is dated up to this day. */
  hasDates(until: string): boolean;
  /** Whether so many notes share this modification time that it is when they were copied, not written. */
  isCopyTime(time: number): boolean;
}

/** A figure, a score such as 4/5, or a date's year. */
export function numberOf(value: string): number | null {
  const number = Number.parseFloat(
    findDate(value)?.range.from ?? value.replace(/(?<=\d),(?=\d\d?(?!\d))/, '.').replaceAll(',', ''),
  );
  return Number.isNaN(number) ? null : number;
}

export function createFilterStore(db: Database, linkingNotes: LinkingNotes): FilterStore {
  db.define('fold', fold);
  db.define('number_of', numberOf);
  db.define('day_of', (value) => findDate(value)?.range.from ?? null);
  db.define('mentions', (text, words) => Number(mentions(text, words)));
  const predicate = (filter: Filter, row: Row): Sql => toPredicate(filter, row, linkingNotes);

  function passageIds(filter: Filter): Sql {
    const { text, values } = predicate(filter, 'passage');
    return { text: `SELECT p.id FROM passages p WHERE ${text}`, values };
  }

  return {
    passageIds,
    notes(filter) {
      const { text, values } = predicate(filter, 'note');
      return db.all(
        `SELECT id AS noteId, path FROM notes n WHERE hash IS NOT NULL AND ${text} ORDER BY path`,
        ...values,
      );
    },
    tasks(filter) {
      const { text, values } = predicate(filter, 'task');
      const sql = `SELECT t.kind, t.key, t.value, t.start, t.end, t.note_id AS noteId, n.path
        FROM ${FACTS_IN_PASSAGES} CROSS JOIN notes n ON n.id = t.note_id
        WHERE t.kind = 'task' AND ${text} ORDER BY n.path, t.start`;
      return db.all(sql, ...values);
    },
    values(key, filter) {
      const { text, values } = predicate(filter, 'note');
      const sql = `SELECT t.kind, t.key, t.value, t.start, t.end, t.note_id AS noteId, n.path,
        p.date_from AS "from", p.date_to AS "to" FROM ${FACTS_IN_PASSAGES} CROSS JOIN notes n ON n.id = t.note_id
        WHERE t.kind = 'property' AND t.key = ? AND ${text} ORDER BY n.path, t.start`;
      return db.all(sql, key, ...values);
    },
    labels(kind, filter) {
      const { text, values } = predicate(filter, 'note');
      const sql = `SELECT DISTINCT key, value FROM notes n CROSS JOIN facts ON note_id = n.id AND kind = ? WHERE ${text}`;
      return db.all(sql, kind, ...values);
    },
    passages(filter, limit) {
      const { text, values } = passageIds(filter);
      return db.column(`${text} ORDER BY +p.date_from DESC, p.id LIMIT ?`, ...values, limit);
    },
    count(filter, limit) {
      const { text, values } = passageIds(filter);
      return db.column<number>(`SELECT count(*) FROM (${text} LIMIT ?)`, ...values, limit)[0] ?? 0;
    },
    keep(ids, filter) {
      const { text, values } = predicate(filter, 'passage');
      const sql = `SELECT p.id FROM json_each(?) given CROSS JOIN passages p ON p.id = given.value WHERE (${text}) IS TRUE`;
      return new Set(db.column(sql, JSON.stringify(ids), ...values));
    },
    hasDates: (until) => db.get('SELECT 1 FROM passages WHERE date_from <= ?', until) !== undefined,
    isCopyTime: (time) => db.get(`SELECT 1 FROM (SELECT ? AS modified_at) m WHERE ${IS_COPY_TIME}`, time) !== undefined,
  };
}
