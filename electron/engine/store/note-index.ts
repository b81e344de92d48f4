import fs from 'node:fs';
import path from 'node:path';
import { toFootnoteError } from '../../../shared/errors';
import { digest } from '../base/digest';
import { createClusterStore, type ClusterStore } from './cluster-store';
import { eraseDatabase, openDatabase, type Database } from './database';
import { createFactStore, type FactStore } from './fact-store';
import { createFilterStore, type FilterStore } from './filter-store';
import { INDEX_MIGRATIONS } from './index-migrations';
import { createKeywordStore, type KeywordStore } from './keyword-store';
import { backlinks } from './link-targets';
import { createMoveStore, type MoveStore } from './move-store';
import { createNoteStore, type NoteStore } from './note-store';
import { createPassageStore, type PassageStore } from './passage-store';
import { openScanStore, type ScanStore } from './scan-store';
import { createTableStore, type TableStore } from './table-store';
import { createUpkeepStore, type UpkeepStore } from './upkeep-store';
import { createVectorStore, type VectorStore } from './vector-store';
import { createWordStore, type WordStore } from './word-store';

/** The index of one notes folder. */
export interface NoteIndex {
  notes: NoteStore;
  passages: PassageStore;
  facts: FactStore;
  tables: TableStore;
  keywords: KeywordStore;
  words: WordStore;
  moves: MoveStore;
  filters: FilterStore;
  vectors: VectorStore;
  clusters: ClusterStore;
  upkeep: UpkeepStore;
  scans: ScanStore;
  /** Whoever changes the index holds the lock on this file. */
  lockFile: string;
  /** Whoever runs OCR on the folder holds the lock on this one. */
  ocrLockFile: string;
  write<T>(work: () => T): T;
  snapshot<T>(work: () => T): T;
  close(): void;
  /** Moves a closed, damaged index out of the way of a new one. */
  setAside(): void;
  /** Deletes the files of a closed index. */
  erase(): void;
}

function setAside(base: string): void {
  fs.renameSync(`${base}.sqlite`, `${base}.damaged`);
  for (const log of ['wal', 'shm']) fs.rmSync(`${base}.sqlite-${log}`, { force: true });
}

function openOrReplace(base: string): Database {
  const open = (): Database => openDatabase(`${base}.sqlite`, INDEX_MIGRATIONS, 'NORMAL');
  try {
    return open();
  } catch (error) {
    if (toFootnoteError(error).code !== 'damaged') throw error;
    setAside(base);
    return open();
  }
}

/** The path of an index's files, less their endings. */
export const indexBaseOf = (dataFolder: string, folder: string): string =>
  path.join(dataFolder, 'indexes', digest(folder));

export function openNoteIndex(dataFolder: string, folder: string): NoteIndex {
  const base = indexBaseOf(dataFolder, folder);
  const db = openOrReplace(base);
  const inode = (): number | undefined => fs.statSync(`${base}.sqlite`, { throwIfNoEntry: false })?.ino;
  const opened = inode();
  const passages = createPassageStore(db);
  const clusters = createClusterStore(db);
  const vectors = createVectorStore(db, clusters);
  const facts = createFactStore(db);
  const linkingNotes = (name: string): number[] => backlinks({ facts }, name).map(({ noteId }) => noteId);
  const filters = createFilterStore(db, linkingNotes);
  const tables = createTableStore(db, linkingNotes);
  const words = createWordStore(db);
  const scans = openScanStore(`${base}.ocr`);
  return {
    notes: createNoteStore(db, { passages, facts, tables, words }),
    passages,
    facts,
    tables,
    keywords: createKeywordStore(db, passages.count, filters.passageIds),
    words,
    moves: createMoveStore(db),
    filters,
    vectors,
    clusters,
    upkeep: createUpkeepStore(db, vectors, `${base}.damaged`),
    scans,
    lockFile: `${base}.lock`,
    ocrLockFile: `${base}.ocr.lock`,
    write: (work) => db.write(work),
    snapshot: (work) => db.snapshot(work),
    close() {
      scans.close();
      db.close();
    },
    erase: () => ['sqlite', 'ocr', 'damaged'].forEach((ending) => eraseDatabase(`${base}.${ending}`)),
    setAside() {
      // Another process may have replaced it already.
      if (inode() === opened) setAside(base);
    },
  };
}
