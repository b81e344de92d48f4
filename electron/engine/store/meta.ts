import type { Database } from './database';

type Key = 'embedder' | 'complete' | 'generation' | 'identity' | 'erase' | 'clusters';

/** An index's single facts about itself. */
export interface Meta {
  get(key: Key): string | undefined;
  set(key: Key, value: string): void;
  remove(key: Key): void;
}

export function metaOf(db: Database): Meta {
  return {
    get: (key) => db.column<string>('SELECT value FROM meta WHERE key = ?', key)[0],
    set: (key, value) => void db.run('REPLACE INTO meta VALUES (?, ?)', key, value),
    remove: (key) => void db.run('DELETE FROM meta WHERE key = ?', key),
  };
}
