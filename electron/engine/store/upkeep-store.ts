import fs from 'node:fs';
import type { Database } from './database';
import { metaOf } from './meta';
import type { NoteRecord } from './note-store';
import type { VectorStore } from './vector-store';

type FileVersion = Pick<NoteRecord, 'path' | 'stamp'>;

/** What keeps an index right across crashes, unplugged drives and new ignore rules. */
export interface UpkeepStore {
  folderIdentity(): string | undefined;
  setFolderIdentity(identity: string): void;
  /** A reading that begins and never ends was a crash. */
  beginReading(file: FileVersion): void;
  endReading(file: FileVersion): void;
  crashes(file: FileVersion, since: number): number;
  /** Forgets every note and vector. */
  clear(): void;
  /** Goes in the transaction that removes ignored notes, so that no crash can come between. */
  scheduleErasure(): void;
  /** Leaves no trace of removed text in the index's files. */
  eraseIfScheduled(): void;
}

export function createUpkeepStore(db: Database, vectors: VectorStore, damagedCopy: string): UpkeepStore {
  const meta = metaOf(db);
  return {
    folderIdentity: () => meta.get('identity'),
    setFolderIdentity(identity) {
      if (identity !== meta.get('identity')) meta.set('identity', identity);
    },
    beginReading: ({ path, stamp }) => void db.run('INSERT INTO readings VALUES (?, ?, ?)', path, stamp, Date.now()),
    endReading: ({ path }) => void db.run('DELETE FROM readings WHERE path = ?', path),
    crashes: ({ path, stamp }, since) =>
      db.column('SELECT 1 FROM readings WHERE path = ? AND stamp = ? AND began_at > ?', path, stamp, since).length,
    clear() {
      db.write(() => {
        db.exec('DELETE FROM notes; DELETE FROM readings; DELETE FROM clusters; DELETE FROM words');
        meta.remove('clusters');
        vectors.prune();
      });
    },
    scheduleErasure: () => meta.set('erase', ''),
    eraseIfScheduled() {
      if (meta.get('erase') === undefined) return;
      vectors.prune();
      vectors.dropOtherModels(vectors.completeModel());
      db.run('DELETE FROM words WHERE term NOT IN (SELECT term FROM note_vocabulary)');
      // FTS5 only marks terms as deleted, and SQLite leaves stray bytes in pages that it reuses. These rewrite both.
      db.exec(`INSERT INTO passage_terms (passage_terms) VALUES ('optimize');
               INSERT INTO note_terms (note_terms) VALUES ('optimize');
               VACUUM`);
      fs.rmSync(damagedCopy, { force: true });
      // Another process that is reading keeps the log from being emptied. Then the next scan tries again.
      if (db.get<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)')?.busy === 0) meta.remove('erase');
    },
  };
}
