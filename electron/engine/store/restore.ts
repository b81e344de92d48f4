// Makes a sound database from the newest copy and from all that can still be read of the damaged one.
import fs from 'node:fs';
import path from 'node:path';
import type Sqlite from 'better-sqlite3';
import type { Restored } from '../../../shared/chat';
import { codeOf, FootnoteError, toFootnoteError } from '../../../shared/errors';
import { answerTableOf, backupFolderOf, backupsOf, isSound, withSqlite } from './backups';
import { eraseDatabase, openDatabase, storedFormatOf } from './database';

const CHAT_TABLES = ['chats', 'turns', 'versions'];

/** Gives nothing if the work meets damage. Any other fault, such as a full disk, ends the restoring. */
function ifReadable<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    const isDamage =
      toFootnoteError(error).code === 'damaged' || /^SQLITE_(?:ERROR|CONSTRAINT)/.test(codeOf(error) ?? '');
    if (isDamage) return undefined;
    throw error;
  }
}

/** Replaces the copy's state of a chat with the newer one. It fails, and so changes nothing, unless that is whole. */
function rescueChat(sqlite: Sqlite.Database, id: unknown): true {
  const run = (sql: string): unknown => sqlite.prepare(sql).run(id);
  const answers = answerTableOf(storedFormatOf(sqlite));
  const joined = answers === 'turns' ? 'main.turns' : 'main.turns JOIN main.versions ON turn = position';
  const count = (condition: string): number =>
    Number(sqlite.prepare(`SELECT count(*) FROM ${joined} WHERE chat_id = ? AND ${condition}`).pluck().get(id));

  const before = count('true');
  run('DELETE FROM main.chats WHERE id = ?');
  run('INSERT INTO main.chats SELECT * FROM damaged.chats WHERE id = ?');
  run('INSERT INTO main.turns SELECT * FROM damaged.turns WHERE chat_id = ?');
  if (answers === 'versions')
    run(
      'INSERT INTO main.versions SELECT * FROM damaged.versions WHERE turn IN (SELECT position FROM main.turns WHERE chat_id = ?)',
    );
  if (count('true') < before || count('NOT json_valid(answer)') > 0)
    throw new FootnoteError('damaged', 'It is not whole.');
  return true;
}

/** Gives the number of chats that could not be read, if even that is known. */
function rescue(sqlite: Sqlite.Database, damaged: string): number | undefined {
  // Lets SQLite read a file that is shorter than its header says.
  sqlite.unsafeMode().pragma('writable_schema = ON');
  sqlite.pragma('foreign_keys = ON');
  sqlite.prepare('ATTACH ? AS damaged').run(damaged);
  const tables = sqlite.prepare<[], string>("SELECT name FROM main.sqlite_schema WHERE type = 'table'").pluck().all();
  for (const table of tables.filter((name) => !CHAT_TABLES.includes(name) && !name.startsWith('sqlite_'))) {
    const replace = `DELETE FROM main.${table}; INSERT INTO main.${table} SELECT * FROM damaged.${table}`;
    ifReadable(sqlite.transaction(() => sqlite.exec(replace)));
  }
  const ids = sqlite.prepare('SELECT id FROM damaged.chats').pluck().all();
  return ids.filter((id) => !ifReadable(sqlite.transaction(() => rescueChat(sqlite, id)))).length;
}

/** Takes a closed database. The damaged file is kept among the copies. */
export function restore(file: string, migrations: string[]): Restored {
  const folder = backupFolderOf(file);
  const part = path.join(folder, 'restored.part');
  const damaged = path.join(folder, `damaged-${Date.now()}.sqlite`);
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const ending of ['', '-wal']) if (fs.existsSync(file + ending)) fs.copyFileSync(file + ending, damaged + ending);

  // Rows can be carried over only between files of one format. The next opening upgrades the result.
  const format = ifReadable(() => withSqlite(damaged, storedFormatOf)) || migrations.length;
  const backup = backupsOf(file).find((it) => isSound(it.file) && withSqlite(it.file, storedFormatOf) <= format);
  eraseDatabase(part);
  if (backup) fs.copyFileSync(backup.file, part);
  openDatabase(part, migrations.slice(0, format), 'FULL').close();
  const unreadChats = withSqlite(part, (sqlite) => {
    // A consent may have been withdrawn since the copy was made.
    if (format >= 2) sqlite.exec('DELETE FROM consents');
    return ifReadable(() => rescue(sqlite, damaged));
  });

  for (const ending of ['-wal', '-shm']) fs.rmSync(file + ending, { force: true });
  fs.renameSync(part, file);
  return { copyOf: backup?.day, unreadChats, damagedFile: damaged };
}
