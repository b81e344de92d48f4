import type { Span } from '../../../shared/answer';
import type { Fact } from '../notes/facts/fact';
import type { Database, Value } from './database';

export interface StoredFact extends Fact {
  noteId: number;
  path: string;
}

type Kind = Fact['kind'];

/** Lists come in the order of paths, then of the text. */
export interface FactStore {
  add(noteId: number, facts: Fact[]): void;
  withKeys(kind: Kind, keys: string[]): StoredFact[];
  /** Those whose key lies between these two, both included. */
  between(kind: Kind, first: string, last: string): StoredFact[];
  ofNotes(kind: Kind, noteIds: number[]): StoredFact[];
  inSpan(kind: Kind, noteId: number, span: Span): StoredFact[];
  overlapping(kind: Kind, path: string, span: Span): StoredFact[];
  /** The most used first. */
  keys(kind: Kind): string[];
  /** The distinct values of a property. */
  values(key: string): string[];
  /** Those of the notes' closing lines that at least this many notes have. */
  sharedEndings(noteIds: number[], notes: number): StoredFact[];
}

const LISTED = 'IN (SELECT value FROM json_each(?))';

export function createFactStore(db: Database): FactStore {
  const where = (condition: string, ...values: Value[]): StoredFact[] =>
    db.all(
      `SELECT kind, key, value, start, end, note_id AS noteId, path FROM facts f CROSS JOIN notes ON id = note_id
       WHERE ${condition} ORDER BY path, start`,
      ...values,
    );
  return {
    add(noteId, facts) {
      for (const { kind, start, end, key, value } of facts) {
        db.run('INSERT OR IGNORE INTO facts VALUES (?, ?, ?, ?, ?, ?)', noteId, kind, start, end, key, value);
      }
    },
    withKeys: (kind, keys) => where(`kind = ? AND key ${LISTED}`, kind, JSON.stringify(keys)),
    between: (kind, first, last) => where('kind = ? AND key BETWEEN ? AND ?', kind, first, last),
    ofNotes: (kind, noteIds) => where(`note_id ${LISTED} AND +kind = ?`, JSON.stringify(noteIds), kind),
    inSpan: (kind, noteId, { start, end }) =>
      where('note_id = ? AND kind = ? AND start >= ? AND start < ?', noteId, kind, start, end),
    overlapping: (kind, path, { start, end }) =>
      where(
        'note_id = (SELECT id FROM notes WHERE path = ?) AND kind = ? AND start < ? AND end > ?',
        path,
        kind,
        end,
        start,
      ),
    keys: (kind) => db.column('SELECT key FROM facts WHERE kind = ? GROUP BY key ORDER BY count(*) DESC, key', kind),
    values: (key) => db.column("SELECT DISTINCT value FROM facts WHERE kind = 'property' AND key = ?", key),
    sharedEndings: (noteIds, notes) =>
      where(
        `note_id ${LISTED} AND +kind = 'ending'
         AND EXISTS (SELECT 1 FROM facts WHERE kind = 'ending' AND key = f.key LIMIT 1 OFFSET ?)`,
        JSON.stringify(noteIds),
        notes - 1,
      ),
  };
}
