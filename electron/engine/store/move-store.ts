import type { Database } from './database';

/** A note that has left its path. It was deleted, or will turn up at another. */
export interface Departure {
  path: string;
  /** When it first came, if that was only just before. */
  arrivedAt: number;
  /** Hashes of a sample of its phrases. They tell a like text, and cannot be read back. */
  sketch: number[];
}

export interface Arrival {
  path: string;
  arrivedAt: number;
}

/** Which notes were renamed or moved, so that old citations and scopes can follow them. */
export interface MoveStore {
  /** The present path of a note, or with a closing slash of a folder. A path that is still in use stays as it is. */
  follow(path: string): string;
  /** Where the notes that once had this path are now, the latest move first. */
  destinations(path: string): string[];
  addArrival(path: string, now: number): void;
  addDeparture(path: string, sketch: number[], now: number): void;
  arrivals(): Arrival[];
  departures(): Departure[];
  /** Records that a departure and an arrival are the same note. */
  addMove(from: string, to: string): void;
  /** Records that a departed note's path now belongs to another note. */
  addReplacement(path: string): void;
  /** Forgets the arrivals that were read before one time, and the departures before another. */
  expire(arrivedBefore: number, leftBefore: number): void;
}

export function createMoveStore(db: Database): MoveStore {
  const destinations = (path: string): string[] =>
    db.column('SELECT new_path FROM moves WHERE old_path = ? ORDER BY id DESC', path);

  function followNote(path: string): string {
    const isInUse = db.get('SELECT 1 FROM notes WHERE path = ?', path) !== undefined;
    return isInUse ? path : (destinations(path)[0] ?? path);
  }

  /** A folder has gone where most of its notes went, with their paths inside it unchanged. */
  function followFolder(folder: string): string {
    // "0" is the character after "/".
    const range = [folder, `${folder.slice(0, -1)}0`];
    if (db.get('SELECT 1 FROM notes WHERE path > ? AND path < ?', ...range)) return folder;
    const moves = db.all<{ from: string; to: string }>(
      'SELECT old_path AS "from", new_path AS "to" FROM moves WHERE old_path > ? AND old_path < ?',
      ...range,
    );
    const folders = moves.flatMap(({ from, to }) => {
      const inner = from.slice(folder.length);
      return to.endsWith(`/${inner}`) ? to.slice(0, -inner.length) : [];
    });
    const byCount = [...Map.groupBy(folders, String).values()].sort((a, b) => b.length - a.length);
    return byCount[0]?.[0] ?? folder;
  }

  return {
    follow: (path) => (path.endsWith('/') ? followFolder(path) : followNote(path)),
    destinations,
    addArrival: (path, now) => void db.run('INSERT OR IGNORE INTO arrivals VALUES (?, ?)', path, now),
    addDeparture(path, sketch, now) {
      const [arrivedAt = 0] = db.column<number>('DELETE FROM arrivals WHERE path = ? RETURNING arrived_at', path);
      db.run('REPLACE INTO departures VALUES (?, ?, ?, ?)', path, arrivedAt, now, JSON.stringify(sketch));
    },
    arrivals: () => db.all('SELECT path, arrived_at AS arrivedAt FROM arrivals ORDER BY path'),
    departures: () =>
      db
        .all<Arrival & { sketch: string }>('SELECT path, arrived_at AS arrivedAt, sketch FROM departures ORDER BY path')
        .map((row) => ({ ...row, sketch: JSON.parse(row.sketch) as number[] })),
    addMove(from, to) {
      db.run('UPDATE moves SET new_path = ? WHERE new_path = ?', to, from);
      db.run('INSERT INTO moves (old_path, new_path) VALUES (?, ?)', from, to);
      db.run('DELETE FROM moves WHERE old_path = ? AND new_path = ?', to, to);
      db.run('DELETE FROM departures WHERE path = ?', from);
      db.run('DELETE FROM arrivals WHERE path = ?', to);
    },
    addReplacement: (path) => void db.run('DELETE FROM moves WHERE new_path = ?', path),
    expire(arrivedBefore, leftBefore) {
      db.run(
        'DELETE FROM arrivals WHERE arrived_at < ? AND (arrived_at < ? OR path IN (SELECT path FROM notes))',
        arrivedBefore,
        leftBefore,
      );
      db.run('DELETE FROM departures WHERE left_at < ?', leftBefore);
    },
  };
}
