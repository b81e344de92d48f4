import { isTableFile } from '../../../shared/formats';
import type { IndexedPassage, Passage } from '../notes/passages/passage';
import type { Database, Value } from './database';
import type { Sql } from './filter-sql';
import { toMatch } from './match-syntax';

export interface StoredPassage extends Passage {
  id: number;
  noteId: number;
  path: string;
  /** The note's folders, file name and aliases. */
  names: string;
  modifiedAt: number;
  hash: string;
  copyKey: string;
}

export interface PassageStore {
  add(noteId: number, passages: IndexedPassage[]): void;
  /** Tells whether it was still there. */
  remove(id: number): boolean;
  count: () => number;
  byIds(ids: number[]): StoredPassage[];
  /** A note's passages in order. */
  ofNote(path: string, limit: number): StoredPassage[];
  /** The passage that holds this offset of a note, or else its first. */
  at(noteId: number, offset: number): StoredPassage | undefined;
  /**
   * The writer's own passages that hold a term of each of the lists, of those that a subquery selects.
   * They are dated or may state a date, and are not the rows of a CSV file or spreadsheet. The newest come first.
   */
  inProse(terms: string[][], among: Sql, limit: number): StoredPassage[];
  /** Those that wait for a vector, from the notes changed last. */
  unembedded(limit: number, exceptHashes: string[]): StoredPassage[];
}

interface Row extends Omit<StoredPassage, 'page' | 'part'> {
  dateFrom: string | null;
  dateTo: string;
  page: number | null;
  part: string | null;
  isOcr: number;
}

export function createPassageStore(db: Database): PassageStore {
  db.define('is_table_file', (path) => Number(isTableFile(path)));

  function where(condition: string, ...values: Value[]): StoredPassage[] {
    const sql = `SELECT p.id, note_id AS noteId, path, names, modified_at AS modifiedAt, start, end, p.hash,
      copy_key AS copyKey, date_from AS dateFrom, date_to AS dateTo, page, part, is_ocr AS isOcr, context, text, standing
      FROM passages p JOIN notes n ON n.id = note_id WHERE ${condition}`;
    return db.all<Row>(sql, ...values).map(({ dateFrom, dateTo, page, part, isOcr, ...passage }) => ({
      ...passage,
      page: page ?? undefined,
      part: part ?? undefined,
      ocr: isOcr ? true : undefined,
      date: dateFrom ? { from: dateFrom, to: dateTo } : undefined,
    }));
  }

  function add(
    noteId: number,
    { start, end, hash, copyKey, date, page, part, ocr, context, text, standing, terms }: IndexedPassage,
  ): void {
    const values = [
      noteId,
      start,
      end,
      hash,
      copyKey,
      date?.from ?? null,
      date?.to ?? null,
      page ?? null,
      context,
      text,
      standing,
      part ?? null,
      ocr ? 1 : 0,
    ];
    const id = Number(
      db.run('INSERT INTO passages VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)', ...values).lastInsertRowid,
    );
    const addTerms = 'INSERT INTO passage_terms (rowid, body, context, characters) VALUES (?, ?, ?, ?)';
    db.run(addTerms, id, terms.body, terms.context, terms.characters);
    const queue = `INSERT INTO unembedded SELECT ?, modified_at FROM notes WHERE id = ? AND NOT EXISTS
      (SELECT 1 FROM vectors WHERE model = (SELECT value FROM meta WHERE key = 'embedder') AND hash = ?)`;
    db.run(queue, id, noteId, hash);
  }

  return {
    add: (noteId, passages) => passages.forEach((passage) => add(noteId, passage)),
    remove: (id) => db.run('DELETE FROM passages WHERE id = ?', id).changes > 0,
    count: db.remember(() => db.column<number>('SELECT count(*) FROM passages')[0] ?? 0),
    byIds: (ids) => where('p.id IN (SELECT value FROM json_each(?))', JSON.stringify(ids)),
    inProse: (terms, among, limit) =>
      where(
        `p.id IN (SELECT rowid FROM passage_terms WHERE passage_terms MATCH ?) AND standing = 'own'
         AND (date_from IS NOT NULL OR text GLOB '*[12][09][0-9][0-9]*') AND NOT is_table_file(path)
         AND EXISTS (SELECT 1 FROM (${among.text}) chosen WHERE chosen.id = p.id) ORDER BY date_from DESC LIMIT ?`,
        terms.map((forms) => `(${toMatch(forms)})`).join(' AND '),
        ...among.values,
        limit,
      ),
    ofNote: (path, limit) => where('path = ? ORDER BY start LIMIT ?', path, limit),
    at: (noteId, offset) =>
      where('note_id = ? AND start <= ? ORDER BY start DESC LIMIT 1', noteId, offset)[0] ??
      where('note_id = ? ORDER BY start LIMIT 1', noteId)[0],
    unembedded: (limit, exceptHashes) =>
      where(
        `p.id IN (SELECT passage_id FROM unembedded u CROSS JOIN passages ON id = passage_id
         WHERE hash NOT IN (SELECT value FROM json_each(?)) ORDER BY u.modified_at DESC LIMIT ?)`,
        JSON.stringify(exceptHashes),
        limit,
      ),
  };
}
