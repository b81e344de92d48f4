// Checked copies of the user's database, whose chats cannot be made again from the notes.
import fs from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { codeOf, toFootnoteError } from '../../../shared/errors';
import { dayOf } from '../text/days';
import { eraseDatabase, storedFormatOf } from './database';

/** A copy of the database. */
export interface Backup {
  file: string;
  /** When it was made, as YYYY-MM-DD. */
  day: string;
  isBeforeUpgrade: boolean;
}

const DAYS_KEPT = 3;
const NAME = /^(\d{4}-\d\d-\d\d)(-format-\d+)?\.sqlite$/;

export const backupFolderOf = (file: string): string => path.join(path.dirname(file), 'backups');

function namesIn(folder: string): string[] {
  return fs.existsSync(folder) ? fs.readdirSync(folder) : [];
}

/** The newest comes first. */
export function backupsOf(file: string): Backup[] {
  const folder = backupFolderOf(file);
  const backups = namesIn(folder).flatMap((name) => {
    const [, day, format] = NAME.exec(name) ?? [];
    return day ? { file: path.join(folder, name), day, isBeforeUpgrade: format !== undefined } : [];
  });
  return backups.sort((a, b) => b.day.localeCompare(a.day) || Number(a.isBeforeUpgrade) - Number(b.isBeforeUpgrade));
}

export function withSqlite<T>(file: string, work: (sqlite: Sqlite.Database) => T): T {
  const sqlite = new Sqlite(file, { fileMustExist: true });
  try {
    return work(sqlite);
  } finally {
    sqlite.close();
  }
}

/** Answers moved to a table of their own in format 3. */
export const answerTableOf = (format: number): string => (format < 3 ? 'turns' : 'versions');

/** A file whose schema is lost gives a plain error, such as "no such table". */
const isDamage = (error: unknown): boolean =>
  toFootnoteError(error).code === 'damaged' || codeOf(error) === 'SQLITE_ERROR';

/** SQLite checks the order of its pages and not their text, so the end of a long answer can be lost unseen. */
export function isSound(file: string): boolean {
  try {
    return withSqlite(file, (sqlite) => {
      if (storedFormatOf(sqlite) === 0 || sqlite.pragma('integrity_check', { simple: true }) !== 'ok') return false;
      return !sqlite
        .prepare(`SELECT 1 FROM ${answerTableOf(storedFormatOf(sqlite))} WHERE NOT json_valid(answer)`)
        .get();
    });
  } catch (error) {
    if (isDamage(error)) return false;
    throw error;
  }
}

/** Tells whether the file was sound. The copy appears whole and checked, or not at all. */
function copy(file: string, name: string): boolean {
  if (!isSound(file)) return false;
  const target = path.join(backupFolderOf(file), name);
  const part = `${target}.${process.pid}.part`;
  fs.mkdirSync(path.dirname(target), { recursive: true, mode: 0o700 });
  try {
    withSqlite(file, (sqlite) => sqlite.prepare('VACUUM INTO ?').run(part));
    if (isSound(part)) fs.renameSync(part, target);
  } finally {
    eraseDatabase(part);
  }
  return true;
}

function removeNamed(file: string, isDoomed: (name: string) => boolean): void {
  const folder = backupFolderOf(file);
  for (const name of namesIn(folder).filter(isDoomed)) fs.rmSync(path.join(folder, name), { force: true });
}
/** A copy that a crash left half made. */
const isPart = (name: string): boolean => name.includes('.part');

export function backUpBeforeUpgrade(file: string, format: number): void {
  copy(file, `${dayOf(new Date())}-format-${format}.sqlite`);
}

/** Makes today's copy, or renews it. Tells whether the file was sound: a damaged one pushes out no copy. */
export function backUpToday(file: string): boolean {
  removeNamed(file, isPart);
  if (!copy(file, `${dayOf(new Date())}.sqlite`)) return false;
  const daily = backupsOf(file).filter(({ isBeforeUpgrade }) => !isBeforeUpgrade);
  for (const old of daily.slice(DAYS_KEPT)) eraseDatabase(old.file);
  return true;
}

/** Takes these chats, and all of a folder if one is named, out of every copy. A damaged copy is deleted. */
export function eraseFromBackups(file: string, chatIds: string[], folder: string | null): void {
  removeNamed(file, (name) => isPart(name) || name.startsWith('damaged'));
  const sql = 'DELETE FROM chats WHERE id IN (SELECT value FROM json_each(?)) OR folder = ?';
  for (const backup of backupsOf(file)) {
    try {
      withSqlite(backup.file, (sqlite) => {
        sqlite.pragma('foreign_keys = ON');
        sqlite.pragma('secure_delete = ON');
        sqlite.prepare(sql).run(JSON.stringify(chatIds), folder);
      });
    } catch (error) {
      // A full disk or a lock passes, and must not cost the other chats their copy.
      if (!isDamage(error)) throw error;
      eraseDatabase(backup.file);
    }
  }
}
