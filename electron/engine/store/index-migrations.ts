/** Released entries never change: add one. */
export const INDEX_MIGRATIONS = [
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

  `CREATE TABLE facts (
     note_id INTEGER NOT NULL REFERENCES notes ON DELETE CASCADE,
     kind TEXT NOT NULL, start INTEGER NOT NULL, end INTEGER NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL,
     PRIMARY KEY (note_id, kind, start, key, value)
   ) STRICT, WITHOUT ROWID;
   CREATE INDEX facts_by_key ON facts (kind, key, value);
   INSERT INTO facts SELECT note_id, 'tag', 0, 0, tag, '' FROM tags;
   DROP TABLE tags;
   ALTER TABLE passages ADD COLUMN standing TEXT NOT NULL DEFAULT 'own';

   ALTER TABLE unembedded ADD COLUMN modified_at REAL NOT NULL DEFAULT 0;
   CREATE INDEX unembedded_by_time ON unembedded (modified_at);
   CREATE TABLE loose_hashes (hash TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
   INSERT OR IGNORE INTO loose_hashes SELECT hash FROM vectors WHERE hash NOT IN (SELECT hash FROM passages);
   CREATE TRIGGER loosen_hash AFTER DELETE ON passages BEGIN INSERT OR IGNORE INTO loose_hashes VALUES (old.hash); END;
   CREATE TABLE clusters (id INTEGER PRIMARY KEY AUTOINCREMENT, centroid BLOB NOT NULL) STRICT;
   CREATE TABLE cluster_codes (
     id INTEGER PRIMARY KEY, cluster_id INTEGER NOT NULL REFERENCES clusters ON DELETE CASCADE, codes BLOB NOT NULL
   ) STRICT;
   CREATE INDEX codes_by_cluster ON cluster_codes (cluster_id);`,

  `CREATE TABLE arrivals (path TEXT PRIMARY KEY, arrived_at INTEGER NOT NULL) STRICT;
   CREATE TABLE departures (
     path TEXT PRIMARY KEY, arrived_at INTEGER NOT NULL, left_at INTEGER NOT NULL, sketch TEXT NOT NULL
   ) STRICT;
   CREATE TABLE moves (id INTEGER PRIMARY KEY, old_path TEXT NOT NULL, new_path TEXT NOT NULL) STRICT;
   CREATE INDEX moves_by_old_path ON moves (old_path);
   CREATE INDEX moves_by_new_path ON moves (new_path);
   CREATE TABLE words (
     length INTEGER NOT NULL, word TEXT NOT NULL, term TEXT NOT NULL, letters INTEGER NOT NULL, PRIMARY KEY (length, word)
   ) STRICT, WITHOUT ROWID;
   CREATE VIRTUAL TABLE note_vocabulary USING fts5vocab (note_terms, row);`,

  `CREATE TABLE tables (
     id INTEGER PRIMARY KEY, note_id INTEGER NOT NULL REFERENCES notes ON DELETE CASCADE,
     name TEXT NOT NULL, header TEXT NOT NULL, about TEXT NOT NULL, columns TEXT NOT NULL,
     size INTEGER NOT NULL, date_from TEXT, date_to TEXT
   ) STRICT;
   CREATE INDEX tables_by_note ON tables (note_id);
   CREATE INDEX tables_by_log ON tables (name, header);
   CREATE TABLE table_rows (
     id INTEGER PRIMARY KEY, table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
     start INTEGER NOT NULL, end INTEGER NOT NULL, date_from TEXT, date_to TEXT,
     numbers TEXT NOT NULL, terms TEXT NOT NULL, cells TEXT NOT NULL
   ) STRICT;
   CREATE INDEX rows_by_table ON table_rows (table_id);`,

  `ALTER TABLE notes ADD COLUMN skipped_kind TEXT;
   ALTER TABLE notes ADD COLUMN is_scannable INTEGER NOT NULL DEFAULT 0;
   CREATE INDEX scannable_notes ON notes (modified_at) WHERE is_scannable;
   CREATE INDEX unskipped_notes_by_time ON notes (modified_at) WHERE skipped_kind IS NULL;
   ALTER TABLE passages ADD COLUMN part TEXT;
   ALTER TABLE passages ADD COLUMN is_ocr INTEGER NOT NULL DEFAULT 0;`,
];
