import fs from 'node:fs';
import path from 'node:path';
import { toFootnoteError } from '../../../shared/errors';
import { digest } from '../digest';
import { openDatabase, type Database } from './database';
import { createKeywordStore, type KeywordStore } from './keyword-store';
import { createNoteStore, type NoteStore } from './note-store';
import { createPassageStore, type PassageStore } from './passage-store';
import { createScopeStore, type ScopeStore } from './scope-store';
import { createUpkeepStore, type UpkeepStore } from './upkeep-store';
import { createVectorStore, type VectorStore } from './vector-store';

/** Released entries never change: add one. */
const MIGRATIONS = [
  `CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
   CREATE TABLE notes (
     id INTEGER PRIMARY KEY, path TEXT NOT NULL UNIQUE,
     stamp TEXT NOT NULL, recipe TEXT NOT NULL, modified_at REAL NOT NULL, hash TEXT, problem TEXT,
     names TEXT NOT NULL DEFAULT '', passages INTEGER NOT NULL DEFAULT 0, foreign_passages INTEGER NOT NULL DEFAULT 0
   ) STRICT;
   CREATE INDEX notes_by_time ON notes (modified_at);
   CREATE TABLE note_texts (note_id INTEGER PRIMARY KEY REFERENCES notes ON DELETE CASCADE, text TEXT NOT NULL) STRICT;
   CREATE TABLE tags (
     note_id INTEGER NOT NULL REFERENCES notes ON DELETE CASCADE, tag TEXT NOT NULL, PRIMARY KEY (note_id, tag)
   ) STRICT, WITHOUT ROWID;
   CREATE TABLE passages (
     id INTEGER PRIMARY KEY AUTOINCREMENT, note_id INTEGER NOT NULL REFERENCES notes ON DELETE CASCADE,
     start INTEGER NOT NULL, end INTEGER NOT NULL, hash TEXT NOT NULL, copy_key TEXT NOT NULL,
     date_from TEXT, date_to TEXT, page INTEGER, context TEXT NOT NULL, text TEXT NOT NULL
   ) STRICT;
   CREATE INDEX passages_by_note ON passages (note_id, start);
   CREATE INDEX passages_by_hash ON passages (hash);
   CREATE INDEX passages_by_date ON passages (date_from, date_to) WHERE date_from IS NOT NULL;
   CREATE VIRTUAL TABLE passage_terms USING fts5 (body, context, characters, tokenize = "ascii tokenchars '+#'");
   CREATE VIRTUAL TABLE note_terms USING fts5 (terms, tokenize = "ascii tokenchars '+#'");
   CREATE TRIGGER forget_passage AFTER DELETE ON passages BEGIN DELETE FROM passage_terms WHERE rowid = old.id; END;
   CREATE TRIGGER forget_note AFTER DELETE ON notes BEGIN DELETE FROM note_terms WHERE rowid = old.id; END;
   CREATE TABLE vectors (
     id INTEGER PRIMARY KEY AUTOINCREMENT, model TEXT NOT NULL, hash TEXT NOT NULL, vector BLOB NOT NULL,
     UNIQUE (model, hash)
   ) STRICT;
   CREATE TABLE readings (path TEXT NOT NULL, stamp TEXT NOT NULL, began_at INTEGER NOT NULL) STRICT;
   CREATE TABLE unembedded (passage_id INTEGER PRIMARY KEY REFERENCES passages ON DELETE CASCADE) STRICT;`,
];

/** The index of one notes folder. */
export interface NoteIndex {
  notes: NoteStore;
  passages: PassageStore;
  keywords: KeywordStore;
  scopes: ScopeStore;
  vectors: VectorStore;
  upkeep: UpkeepStore;
  /** Whoever changes the index holds the lock on this file. */
  lockFile: string;
  write<T>(work: () => T): T;
  snapshot<T>(work: () => T): T;
  close(): void;
  /** Moves a closed, damaged index out of the way of a new one. */
  setAside(): void;
}

function setAside(base: string): void {
  fs.renameSync(`${base}.sqlite`, `${base}.damaged`);
  for (const log of ['wal', 'shm']) fs.rmSync(`${base}.sqlite-${log}`, { force: true });
}

function openOrReplace(base: string): Database {
  const open = (): Database => openDatabase(`${base}.sqlite`, MIGRATIONS, 'NORMAL');
  try {
    return open();
  } catch (error) {
    if (toFootnoteError(error).code !== 'damaged') throw error;
    setAside(base);
    return open();
  }
}

export function openNoteIndex(dataFolder: string, folder: string): NoteIndex {
  const base = path.join(dataFolder, 'indexes', digest(folder));
  const db = openOrReplace(base);
  const inode = (): number | undefined => fs.statSync(`${base}.sqlite`, { throwIfNoEntry: false })?.ino;
  const opened = inode();
  const passages = createPassageStore(db);
  const vectors = createVectorStore(db);
  return {
    notes: createNoteStore(db, passages),
    passages,
    keywords: createKeywordStore(db),
    scopes: createScopeStore(db),
    vectors,
    upkeep: createUpkeepStore(db, vectors, `${base}.damaged`),
    lockFile: `${base}.lock`,
    write: (work) => db.write(work),
    snapshot: (work) => db.snapshot(work),
    close: () => db.close(),
    setAside() {
      // Another process may have replaced it already.
      if (inode() === opened) setAside(base);
    },
  };
}
