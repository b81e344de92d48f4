import fs from 'node:fs';
import { toFootnoteError } from '../../../shared/errors';
import type { ScannedLine, ScannedPage } from '../../../shared/scan';
import { eraseDatabase, openDatabase, type Database } from './database';

/** A file that OCR has finished with. */
export interface ScannedFile {
  path: string;
  stamp: string;
  hash: string;
  /** Their codes, joined by "+". */
  languages: string;
  hasText: boolean;
  failure: string | null;
}

/**
 * What OCR has read, by the hash of a file's bytes. That takes hours to make again, so it lies beside the index,
 * where no rebuild touches it. A folder without pictures has no such file.
 */
export interface ScanStore {
  finished(path: string): ScannedFile | undefined;
  /** Also those that were only begun. */
  paths(): string[];
  /** Those that have text. */
  pages(hash: string): ScannedPage[];
  /** For each page that was looked at, the languages that it was read in. Null where nothing looked like text. */
  progress(hash: string): Map<number, string | null>;
  begin(path: string, hash: string): void;
  putPage(hash: string, page: number, languages: string | null, paragraphs: ScannedLine[][]): void;
  finish(file: Omit<ScannedFile, 'hasText'>): void;
  /** Leaves no trace of their text, unless another file has the same bytes. */
  forget(paths: string[]): void;
  close(): void;
}

/** Released entries never change: add one. */
const MIGRATIONS = [
  `CREATE TABLE files (
     path TEXT NOT NULL, hash TEXT NOT NULL, stamp TEXT, languages TEXT, failure TEXT, PRIMARY KEY (path, hash)
   ) STRICT, WITHOUT ROWID;
   CREATE INDEX files_by_hash ON files (hash);
   CREATE TABLE pages (
     hash TEXT NOT NULL, page INTEGER NOT NULL, languages TEXT, paragraphs TEXT NOT NULL, PRIMARY KEY (hash, page)
   ) STRICT;
   CREATE TRIGGER forget_pages AFTER DELETE ON files WHEN NOT EXISTS (SELECT 1 FROM files WHERE hash = old.hash)
   BEGIN DELETE FROM pages WHERE hash = old.hash; END;`,
];

export function openScanStore(file: string): ScanStore {
  let opened: Database | undefined;
  function close(): void {
    opened?.close();
    opened = undefined;
  }

  /** All of it can be read again, so a damaged file is replaced by an empty one. */
  function withFile<T>(work: (db: Database) => T): T {
    const attempt = (): T => work((opened ??= openDatabase(file, MIGRATIONS, 'NORMAL')));
    try {
      return attempt();
    } catch (error) {
      if (toFootnoteError(error).code !== 'damaged') throw error;
      close();
      eraseDatabase(file);
      return attempt();
    }
  }
  const isThere = (): boolean => opened !== undefined || fs.existsSync(file);
  const rows = <Row>(sql: string, ...values: string[]): Row[] =>
    isThere() ? withFile((db) => db.all<Row>(sql, ...values)) : [];

  return {
    finished(path) {
      const sql = `SELECT *, EXISTS (SELECT 1 FROM pages WHERE hash = f.hash AND paragraphs != '[]') AS hasText
        FROM files f WHERE path = ? AND stamp IS NOT NULL`;
      const [row] = rows<Omit<ScannedFile, 'hasText'> & { hasText: number }>(sql, path);
      return row && { ...row, hasText: row.hasText === 1 };
    },
    paths: () => rows<{ path: string }>('SELECT DISTINCT path FROM files').map(({ path }) => path),
    pages(hash) {
      const sql = "SELECT page, paragraphs FROM pages WHERE hash = ? AND paragraphs != '[]' ORDER BY page";
      const found = rows<{ page: number; paragraphs: string }>(sql, hash);
      return found.map(({ page, paragraphs }) => ({ page, paragraphs: JSON.parse(paragraphs) as ScannedLine[][] }));
    },
    progress(hash) {
      const found = rows<{ page: number; languages: string | null }>(
        'SELECT page, languages FROM pages WHERE hash = ?',
        hash,
      );
      return new Map(found.map(({ page, languages }) => [page, languages]));
    },
    begin: (path, hash) =>
      void withFile((db) => db.run('INSERT OR IGNORE INTO files (path, hash) VALUES (?, ?)', path, hash)),
    putPage(hash, page, languages, paragraphs) {
      // The file may have been excluded while the page was being read.
      const sql = 'REPLACE INTO pages SELECT ?, ?, ?, ? WHERE EXISTS (SELECT 1 FROM files WHERE hash = ?)';
      withFile((db) => db.run(sql, hash, page, languages, JSON.stringify(paragraphs), hash));
    },
    finish({ path, hash, stamp, languages, failure }) {
      withFile((db) =>
        db.write(() => {
          const sql = 'UPDATE files SET stamp = ?, languages = ?, failure = ? WHERE path = ? AND hash = ?';
          db.run(sql, stamp, languages, failure, path, hash);
          db.run('DELETE FROM files WHERE path = ? AND hash != ?', path, hash);
        }),
      );
    },
    forget(paths) {
      if (paths.length === 0 || !isThere()) return;
      withFile((db) => {
        const { changes } = db.run(
          'DELETE FROM files WHERE path IN (SELECT value FROM json_each(?))',
          JSON.stringify(paths),
        );
        if (changes > 0) db.exec('VACUUM; PRAGMA wal_checkpoint(TRUNCATE)');
      });
    },
    close,
  };
}
