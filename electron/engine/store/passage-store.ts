import type { IndexedPassage, Passage } from '../passages/passage';
import type { Database } from './database';

export interface StoredPassage extends Passage {
  id: number;
  noteId: number;
  path: string;
  modifiedAt: number;
  hash: string;
  copyKey: string;
}

export interface Scored {
  id: number;
  score: number;
}

export interface PassageStore {
  add(noteId: number, passages: IndexedPassage[]): void;
  remove(id: number): void;
  count(): number;
  byIds(ids: number[]): StoredPassage[];
  /** Those that wait for a vector, latest first. */
  unembedded(limit: number): StoredPassage[];
  /** The best passages by BM25 that hold any of the terms. */
  matching(terms: string[], limit: number): Scored[];
  /** How many passages hold the term. */
  frequency(term: string): number;
}

const PASSAGES = `SELECT p.id, note_id AS noteId, path, modified_at AS modifiedAt, start, end, p.hash,
  copy_key AS copyKey, context, text FROM passages p JOIN notes n ON n.id = note_id`;

// Quoted, a term is never read as FTS5 syntax.
function quoted(term: string): string {
  return `"${term.replaceAll('"', '""')}"`;
}

export function createPassageStore(db: Database): PassageStore {
  return {
    add(noteId, passages) {
      for (const { start, end, hash, copyKey, context, text, terms } of passages) {
        const id = Number(
          db.run(
            'INSERT INTO passages (note_id, start, end, hash, copy_key, context, text) VALUES (?, ?, ?, ?, ?, ?, ?)',
            noteId,
            start,
            end,
            hash,
            copyKey,
            context,
            text,
          ).lastInsertRowid,
        );
        db.run(
          'INSERT INTO terms (rowid, body, context, exact) VALUES (?, ?, ?, ?)',
          id,
          terms.body,
          terms.context,
          terms.exact,
        );
        db.run(
          `INSERT INTO unembedded SELECT ? WHERE NOT EXISTS
           (SELECT 1 FROM vectors WHERE model = (SELECT value FROM meta WHERE key = 'embedder') AND hash = ?)`,
          id,
          hash,
        );
      }
    },
    remove: (id) => void db.run('DELETE FROM passages WHERE id = ?', id),
    count: () => db.column<number>('SELECT count(*) FROM passages')[0] ?? 0,
    byIds: (ids) => db.all(`${PASSAGES} WHERE p.id IN (SELECT value FROM json_each(?))`, JSON.stringify(ids)),
    unembedded: (limit) =>
      db.all(`${PASSAGES} WHERE p.id IN (SELECT passage_id FROM unembedded ORDER BY passage_id DESC LIMIT ?)`, limit),
    matching(terms, limit) {
      if (terms.length === 0) return [];
      const sql =
        'SELECT rowid AS id, -bm25(terms) AS score FROM terms WHERE terms MATCH ? ORDER BY score DESC LIMIT ?';
      return db.all(sql, terms.map(quoted).join(' OR '), limit);
    },
    frequency: (term) => db.column<number>('SELECT count(*) FROM terms WHERE terms MATCH ?', quoted(term))[0] ?? 0,
  };
}
