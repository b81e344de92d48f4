import type { Problem, SkippedFile } from '../../../shared/state';
import type { ParsedNote } from '../notes/passages/parse-worker';
import type { Database } from './database';
import type { FactStore } from './fact-store';
import type { PassageStore } from './passage-store';
import type { TableStore } from './table-store';
import type { WordStore } from './word-store';

/** The state of a file when it was last read. */
export interface NoteRecord {
  path: string;
  /** Changes whenever the file may have. */
  stamp: string;
  /** Changes whenever the same bytes would give other passages. */
  recipe: string;
  modifiedAt: number;
}

export interface StoredNote extends NoteRecord {
  id: number;
  hash: string | null;
  problem: string | null;
}

/** Why a file has no text in the index. */
export interface Unread {
  reason: string;
  /** Set where nothing is wrong with the file, and others of its kind are not read either. */
  kind?: string;
  isScannable?: boolean;
}

export interface NoteStore {
  /** The note at the path and those below it. The empty path means all. */
  under(path: string): StoredNote[];
  get(path: string): StoredNote | undefined;
  text(path: string): string | undefined;
  /** Of the notes that could be read, the one changed last first. */
  paths(): string[];
  /** Every folder that holds a note, without a closing slash. */
  folders(): string[];
  count(): { notes: number; problems: number; skipped: number };
  problems(): Problem[];
  skipped(): SkippedFile[];
  countSkipped(kind: string): number;
  /** The files in which OCR may find text: documents before pictures, and recent ones first. */
  scannable(): Pick<NoteRecord, 'path' | 'stamp'>[];
  /** The share of passages that are not in English. */
  foreignShare(): number;
  put(record: NoteRecord, note: ParsedNote): void;
  putUnread(record: NoteRecord, unread: Unread): void;
  /** For a file that was touched but holds the same bytes. */
  restamp(record: NoteRecord): void;
  remove(path: string): void;
}

const NOTES = 'SELECT id, path, stamp, recipe, modified_at AS modifiedAt, hash, problem FROM notes';

interface Parts {
  passages: PassageStore;
  facts: FactStore;
  tables: TableStore;
  words: WordStore;
}

export function createNoteStore(db: Database, { passages, facts, tables, words }: Parts): NoteStore {
  const remove = (path: string): void => void db.run('DELETE FROM notes WHERE path = ?', path);
  // Every question asks for this.
  const skippedKinds = db.remember(() =>
    db.all<{ kind: string; files: number }>(
      'SELECT skipped_kind AS kind, count(*) AS files FROM notes WHERE kind IS NOT NULL GROUP BY kind',
    ),
  );

  function replace(
    { path, stamp, recipe, modifiedAt }: NoteRecord,
    outcome: Partial<Unread & { hash: string }>,
  ): number {
    const { hash = null, reason = null, kind = null, isScannable = false } = outcome;
    remove(path);
    const sql = `INSERT INTO notes (path, stamp, recipe, modified_at, hash, problem, skipped_kind, is_scannable)
      VALUES (?, ?, ?, ?, ?, ?, ?, ?)`;
    return Number(
      db.run(sql, path, stamp, recipe, modifiedAt, hash, reason, kind, Number(isScannable)).lastInsertRowid,
    );
  }

  return {
    // "0" is the character after "/".
    under: (path) =>
      path === ''
        ? db.all(NOTES)
        : db.all(`${NOTES} WHERE path = ? OR (path > ? AND path < ?)`, path, `${path}/`, `${path}0`),
    get: (path) => db.get(`${NOTES} WHERE path = ?`, path),
    text: (path) => db.column<string>('SELECT text FROM note_texts JOIN notes ON id = note_id WHERE path = ?', path)[0],
    paths: db.remember(() => db.column('SELECT path FROM notes WHERE hash IS NOT NULL ORDER BY modified_at DESC')),
    folders: db.remember(() => {
      // Trimming every character but the slash leaves the note's folder.
      const parents = db.column<string>(
        "SELECT DISTINCT rtrim(path, replace(path, '/', '')) FROM notes WHERE hash IS NOT NULL",
      );
      const all = parents.flatMap((parent) =>
        Array.from(parent.matchAll(/\//g), ({ index }) => parent.slice(0, index)),
      );
      return [...new Set(all)];
    }),
    count: db.remember(() => {
      const sql = `SELECT count(hash) AS notes, count(problem) - count(skipped_kind) AS problems,
        count(skipped_kind) AS skipped FROM notes`;
      return db.get(sql) ?? { notes: 0, problems: 0, skipped: 0 };
    }),
    problems: () =>
      db.all(
        'SELECT path, problem AS reason FROM notes WHERE problem IS NOT NULL AND skipped_kind IS NULL ORDER BY path',
      ),
    skipped: () =>
      db.all('SELECT path, skipped_kind AS kind, problem AS reason FROM notes WHERE kind IS NOT NULL ORDER BY path'),
    scannable: () =>
      db.all("SELECT path, stamp FROM notes WHERE is_scannable ORDER BY path LIKE '%.pdf' DESC, modified_at DESC"),
    foreignShare: () =>
      db.column<number>('SELECT total(foreign_passages) / max(1, total(passages)) FROM notes')[0] ?? 0,
    put(record, note) {
      const id = replace(record, note);
      db.run('INSERT INTO note_texts VALUES (?, ?)', id, note.text);
      db.run(
        'UPDATE notes SET names = ?, passages = ?, foreign_passages = ? WHERE id = ?',
        note.names,
        note.passages.length,
        note.foreign,
        id,
      );
      facts.add(id, note.facts);
      tables.add(id, note.tables);
      words.add(note.words);
      const terms = note.passages.flatMap((passage) => Object.values(passage.terms));
      if (terms.length > 0) db.run('INSERT INTO note_terms (rowid, terms) VALUES (?, ?)', id, terms.join(' '));
      passages.add(id, note.passages);
    },
    countSkipped: (kind) => skippedKinds().find((it) => it.kind === kind)?.files ?? 0,
    putUnread: (record, unread) => void replace(record, unread),
    restamp({ path, stamp, modifiedAt }) {
      db.run('UPDATE notes SET stamp = ?, modified_at = ? WHERE path = ?', stamp, modifiedAt, path);
    },
    remove,
  };
}
