import type { DayRange } from '../../../shared/answer';
import { addDays } from '../text/days';
import { fold } from '../text/terms';
import type { Database } from './database';

/** Sets of passages by where and when they were written. Each method gives passage ids. */
export interface ScopeStore {
  ofNotes(noteIds: number[]): number[];
  /** Those that these places of notes begin in. */
  holding(places: { noteId: number; start: number }[]): number[];
  /** Of notes whose path holds the text, whatever its case and accents. */
  withPath(text: string): number[];
  /** Of the note at the path, or those below it. */
  under(path: string): number[];
  /** Those dated within the days, newest first. */
  dated(range: DayRange): number[];
  /** Whether any passage is dated up to this day. */
  hasDates(until: string): boolean;
  /** Whether so many notes share this modification time that it is when they were copied, not written. */
  isCopyTime(time: number): boolean;
}

// Nobody edits this many notes, or half a small folder, within a minute of one another.
const COPY_NOTES = 20;
const COPY_WINDOW_MS = 60_000;

export function createScopeStore(db: Database): ScopeStore {
  const ofNotes = (ids: number[], condition = ''): number[] =>
    db.column(
      `SELECT id FROM passages WHERE note_id IN (SELECT value FROM json_each(?)) ${condition}`,
      JSON.stringify(ids),
    );

  function isCopyTime(time: number): boolean {
    const [total = 0] = db.column<number>('SELECT count(*) FROM (SELECT 1 FROM notes LIMIT ?)', COPY_NOTES * 2);
    const crowd = Math.max(2, Math.ceil(total / 2));
    const sql = 'SELECT id FROM notes WHERE modified_at BETWEEN ? AND ? LIMIT ?';
    return db.column(sql, time - COPY_WINDOW_MS, time + COPY_WINDOW_MS, crowd).length === crowd;
  }

  function editedIn({ from, to }: DayRange): number[] {
    const notes = db.all<{ id: number; time: number }>(
      'SELECT id, modified_at AS time FROM notes WHERE modified_at >= ? AND modified_at < ?',
      Date.parse(`${from}T00:00`),
      to < '9999' ? Date.parse(`${addDays(to, 1)}T00:00`) : Number.MAX_VALUE,
    );
    return ofNotes(
      notes.filter(({ time }) => !isCopyTime(time)).map(({ id }) => id),
      'AND date_from IS NULL',
    );
  }

  return {
    ofNotes,
    holding: (places) =>
      db.column(
        `SELECT DISTINCT p.id FROM json_each(?) j JOIN passages p
         ON note_id = j.value ->> 0 AND start <= j.value ->> 1 AND end > j.value ->> 1`,
        JSON.stringify(places.map(({ noteId, start }) => [noteId, start])),
      ),
    withPath(text) {
      const notes = db.all<{ id: number; path: string }>('SELECT id, path FROM notes');
      return ofNotes(notes.filter(({ path }) => fold(path).includes(fold(text))).map(({ id }) => id));
    },
    // "0" is the character after "/".
    under: (path) =>
      ofNotes(
        db.column('SELECT id FROM notes WHERE path = ? OR (path > ? AND path < ?)', path, `${path}/`, `${path}0`),
      ),
    dated(range) {
      // A note known only by its year is not about any one day of it.
      const sql =
        'SELECT id FROM passages WHERE date_from BETWEEN ? AND ? AND date_to <= ? ORDER BY date_from DESC, id';
      return [...db.column<number>(sql, range.from, range.to, range.to), ...editedIn(range)];
    },
    hasDates: (until) => db.get('SELECT 1 FROM passages WHERE date_from <= ?', until) !== undefined,
    isCopyTime,
  };
}
