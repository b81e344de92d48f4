/** Released entries never change: add one. */
export const USER_MIGRATIONS = [
  `CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
   CREATE TABLE folders (path TEXT PRIMARY KEY, used_at INTEGER NOT NULL) STRICT;
   CREATE TABLE token_ratios (model TEXT PRIMARY KEY, ratio REAL NOT NULL) STRICT;
   CREATE TABLE failed_downloads (source TEXT PRIMARY KEY, failed_at INTEGER NOT NULL, reason TEXT NOT NULL) STRICT;
   CREATE TABLE chats (
     id TEXT PRIMARY KEY, folder TEXT NOT NULL, title TEXT NOT NULL, updated_at INTEGER NOT NULL
   ) STRICT;
   CREATE TABLE turns (
     position INTEGER PRIMARY KEY,
     chat_id TEXT NOT NULL REFERENCES chats ON DELETE CASCADE,
     id TEXT NOT NULL, asked_at INTEGER NOT NULL, question TEXT NOT NULL, answer TEXT NOT NULL,
     UNIQUE (chat_id, id)
   ) STRICT;`,

  `ALTER TABLE turns ADD COLUMN within TEXT NOT NULL DEFAULT '[]';
   CREATE TABLE folder_options (path TEXT PRIMARY KEY, paused INTEGER NOT NULL, excluded TEXT NOT NULL) STRICT;
   CREATE TABLE consents (destination TEXT PRIMARY KEY) STRICT;
   -- Before there were consents, saving a server was the way to choose it.
   INSERT INTO consents SELECT value ->> '$' FROM settings
     WHERE key = 'ollamaHost' AND NOT (value LIKE '%localhost%' OR value LIKE '%127.0.0.1%' OR value LIKE '%0.0.0.0%');`,

  `ALTER TABLE chats ADD COLUMN deleted_at INTEGER;
   ALTER TABLE chats ADD COLUMN draft TEXT NOT NULL DEFAULT '';
   ALTER TABLE chats ADD COLUMN within TEXT NOT NULL DEFAULT '[]';
   CREATE TABLE dismissed_notices (notice TEXT PRIMARY KEY) STRICT;
   -- The history is the ids of the versions that went before the question. So an id is never used twice.
   CREATE TABLE versions (
     id INTEGER PRIMARY KEY AUTOINCREMENT,
     turn INTEGER NOT NULL REFERENCES turns ON DELETE CASCADE,
     asked_at INTEGER NOT NULL, question TEXT NOT NULL, within TEXT NOT NULL, history TEXT NOT NULL,
     answer TEXT NOT NULL
   ) STRICT;
   CREATE INDEX versions_of_turn ON versions (turn);
   INSERT INTO versions
     SELECT position, position, asked_at, question, within,
       (SELECT json_group_array(position) FROM turns WHERE chat_id = t.chat_id AND position < t.position), answer
     FROM turns t;
   -- A chat goes on in the scope of its last question.
   UPDATE chats SET within = coalesce(
     (SELECT within FROM turns WHERE chat_id = chats.id ORDER BY position DESC LIMIT 1), '[]');
   ALTER TABLE turns DROP COLUMN asked_at;
   ALTER TABLE turns DROP COLUMN question;
   ALTER TABLE turns DROP COLUMN within;
   ALTER TABLE turns DROP COLUMN answer;
   ALTER TABLE turns ADD COLUMN shown_version INTEGER;
   UPDATE turns SET shown_version = position;`,

  `CREATE TABLE folder_rules (path TEXT PRIMARY KEY, stays_local INTEGER NOT NULL, instructions TEXT NOT NULL) STRICT;
   ALTER TABLE chats ADD COLUMN also TEXT NOT NULL DEFAULT '[]';
   ALTER TABLE versions ADD COLUMN also TEXT NOT NULL DEFAULT '[]';`,
];
