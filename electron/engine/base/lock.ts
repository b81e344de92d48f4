import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { codeOf, toFootnoteError } from '../../../shared/errors';

const RETRY_MS = 100;

/** Does the work while no other process does. The system frees the lock if this one dies. */
export async function withLock<T>(
  file: string,
  { signal, onWait }: { signal: AbortSignal; onWait?: () => void },
  work: () => Promise<T>,
): Promise<T> {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const lock = new Sqlite(file, { timeout: 0 });
  try {
    while (!take(lock)) {
      onWait?.();
      await sleep(RETRY_MS, undefined, { signal });
    }
    return await work();
  } finally {
    lock.close();
  }
}

function take(lock: Sqlite.Database): boolean {
  try {
    lock.exec('BEGIN EXCLUSIVE');
    return true;
  } catch (error) {
    if (codeOf(error) === 'SQLITE_BUSY') return false;
    // The file holds nothing, so emptying it mends any damage.
    if (toFootnoteError(error).code === 'damaged') {
      fs.truncateSync(lock.name);
      return false;
    }
    throw error;
  }
}
