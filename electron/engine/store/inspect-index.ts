import Sqlite from 'better-sqlite3';
import { toFootnoteError } from '../../../shared/errors';
import { storedFormatOf } from './database';
import { INDEX_MIGRATIONS } from './index-migrations';

export type IndexHealth =
  { kind: 'damaged' | 'newer' } | { kind: 'sound'; notes: number; skipped: number; waiting: number };

/** Reads an index without migrating or repairing it. */
export function inspectIndex(file: string): IndexHealth {
  const db = new Sqlite(file, { fileMustExist: true });
  try {
    const format = storedFormatOf(db);
    if (format > INDEX_MIGRATIONS.length) return { kind: 'newer' };
    if (db.pragma('quick_check(1)', { simple: true }) !== 'ok') return { kind: 'damaged' };
    // Before the fifth format, the index listed only the files that had a problem.
    const ofUnreadKinds = format < 5 ? '0' : 'count(skipped_kind)';
    const sql = `SELECT count(hash) AS notes, count(problem) - ${ofUnreadKinds} AS skipped,
      (SELECT count(*) FROM unembedded) AS waiting FROM notes`;
    return { kind: 'sound', ...(db.prepare(sql).get() as { notes: number; skipped: number; waiting: number }) };
  } catch (error) {
    if (toFootnoteError(error).code === 'damaged') return { kind: 'damaged' };
    throw error;
  } finally {
    db.close();
  }
}
