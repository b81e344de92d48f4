import fs from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { codeOf, faultOf, FootnoteError, toFootnoteError } from '../../../shared/errors';

export type Value = string | number | Uint8Array | null;

/** A SQLite connection that prepares each statement once. */
export interface Database {
  all<Row>(sql: string, ...values: Value[]): Row[];
  get<Row>(sql: string, ...values: Value[]): Row | undefined;
  /** The first column of every row. */
  column<T>(sql: string, ...values: Value[]): T[];
  run(sql: string, ...values: Value[]): Sqlite.RunResult;
  exec(script: string): void;
  /** Lets SQL call a function of ours on texts. */
  define(name: string, work: (...texts: string[]) => Value): void;
  write<T>(work: () => T): T;
  /** Runs reads against one state of the file, whatever another process commits meanwhile. */
  snapshot<T>(work: () => T): T;
  /** Gives a function that does the read again only if the file has changed. */
  remember<T>(read: () => T): () => T;
  close(): void;
}

// Writes are short, except those of a very large note.
const BUSY_TIMEOUT_MS = 30_000;

function wrap(sqlite: Sqlite.Database): Database {
  const statements = new Map<string, Sqlite.Statement<Value[]>>();
  function prepared<Row>(sql: string): Sqlite.Statement<Value[], Row> {
    const statement = statements.get(sql) ?? sqlite.prepare<Value[]>(sql);
    statements.set(sql, statement);
    return statement as Sqlite.Statement<Value[], Row>;
  }
  return {
    all: <Row>(sql: string, ...values: Value[]) => prepared<Row>(sql).all(...values),
    get: <Row>(sql: string, ...values: Value[]) => prepared<Row>(sql).get(...values),
    column: <T>(sql: string, ...values: Value[]) =>
      prepared<T>(sql)
        .pluck()
        .all(...values),
    run: (sql, ...values) => prepared(sql).run(...values),
    exec: (script) => void sqlite.exec(script),
    define: (name, work) => void sqlite.function(name, { deterministic: true }, work),
    write: (work) => sqlite.transaction(work).immediate(),
    snapshot: (work) => sqlite.transaction(work).deferred(),
    remember<T>(read: () => T) {
      let known: { version: unknown; value: T } | undefined;
      return () => {
        const version = prepared("SELECT total_changes() || ' ' || data_version FROM pragma_data_version")
          .pluck()
          .get();
        if (!known || known.version !== version) known = { version, value: read() };
        return known.value;
      };
    },
    close: () => void sqlite.close(),
  };
}

/** When two processes open a new file at once, SQLite refuses one of them without waiting. */
function switchToWal(sqlite: Sqlite.Database): void {
  for (const deadline = Date.now() + BUSY_TIMEOUT_MS; ;) {
    try {
      return void sqlite.pragma('journal_mode = WAL');
    } catch (error) {
      if (codeOf(error) !== 'SQLITE_BUSY' || Date.now() > deadline) throw error;
    }
  }
}

function cannotOpen(file: string, error: unknown): FootnoteError {
  const advice = 'Check that place and its permissions, or set FOOTNOTE_DATA to another folder.';
  return new FootnoteError('unavailable', `${file} cannot be opened: ${faultOf(error).cause}. ${advice}`);
}

function connect(file: string): Sqlite.Database {
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
    return new Sqlite(file, { timeout: BUSY_TIMEOUT_MS });
  } catch (error) {
    throw cannotOpen(file, error);
  }
}

/** A file's format is the number of migrations that were applied to it. */
export const storedFormatOf = (sqlite: Sqlite.Database): number =>
  Number(sqlite.pragma('user_version', { simple: true }));

/** Opens a file, and applies the migrations that it lacks. */
export function openDatabase(
  file: string,
  migrations: string[],
  durability: 'FULL' | 'NORMAL',
  beforeUpgrade?: (format: number) => void,
): Database {
  const sqlite = connect(file);
  function format(): number {
    const found = storedFormatOf(sqlite);
    if (found <= migrations.length) return found;
    throw new FootnoteError('newer-format', `${file} was written by a newer Footnote. Update Footnote to open it.`);
  }
  try {
    const found = format();
    const isOld = found < migrations.length;
    if (isOld && found > 0) beforeUpgrade?.(found);
    switchToWal(sqlite);
    sqlite.pragma(`synchronous = ${durability}`);
    sqlite.pragma('foreign_keys = ON');
    sqlite.pragma('secure_delete = ON');
    const db = wrap(sqlite);
    if (isOld) {
      db.write(() => {
        // Read again under the lock: another process may have migrated first.
        for (const migration of migrations.slice(format())) sqlite.exec(migration);
        sqlite.pragma(`user_version = ${migrations.length}`);
      });
    }
    return db;
  } catch (error) {
    sqlite.close();
    // Damage, a full disk and a newer format have codes that callers act on.
    throw codeOf(error)?.startsWith('SQLITE_') && toFootnoteError(error).code === 'internal'
      ? cannotOpen(file, error)
      : error;
  }
}

/** Deletes a closed database, with its log. */
export function eraseDatabase(file: string): void {
  for (const ending of ['', '-wal', '-shm']) fs.rmSync(file + ending, { force: true });
}

/** Copies one state of a file that may be in use. The copy appears whole or not at all, and replaces nothing. */
export async function copyDatabase(file: string, target: string): Promise<void> {
  const part = `${target}.part`;
  const sqlite = new Sqlite(file, { timeout: BUSY_TIMEOUT_MS, fileMustExist: true });
  try {
    await sqlite.backup(part);
    if (!fs.existsSync(target)) fs.renameSync(part, target);
  } finally {
    sqlite.close();
    fs.rmSync(part, { force: true });
  }
}
