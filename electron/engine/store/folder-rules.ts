import { isWithin, movedPath } from '../base/real-paths';
import type { Database } from './database';

/** What the user has said of how a folder is answered from. */
export interface FolderRules {
  /** Its notes go to no model on another machine. */
  staysLocal: boolean;
  instructions: string;
}

export interface FolderRuleStore {
  of(folder: string): FolderRules;
  set(folder: string, rules: FolderRules): void;
  /** Whether any of the folder's notes must stay. The mark belongs to its place, so it holds from above and below too. */
  holdsLocalNotes(folder: string): boolean;
  /** Those of the folders inside it move too. A mark that the new place has already stays. */
  move(from: string, to: string): void;
}

export function createFolderRuleStore(db: Database): FolderRuleStore {
  const store: FolderRuleStore = {
    of(folder) {
      const sql = 'SELECT stays_local AS mark, instructions FROM folder_rules WHERE path = ?';
      const row = db.get<{ mark: number; instructions: string }>(sql, folder);
      return { staysLocal: row?.mark === 1, instructions: row?.instructions ?? '' };
    },
    set(folder, { staysLocal, instructions }) {
      if (!staysLocal && instructions === '') db.run('DELETE FROM folder_rules WHERE path = ?', folder);
      else db.run('REPLACE INTO folder_rules VALUES (?, ?, ?)', folder, Number(staysLocal), instructions);
    },
    holdsLocalNotes(folder) {
      const marked = db.column<string>('SELECT path FROM folder_rules WHERE stays_local');
      return marked.some((other) => isWithin(other, folder) || isWithin(folder, other));
    },
    move(from, to) {
      const paths = db.column<string>('SELECT path FROM folder_rules');
      // A folder that moves out of a marked one takes the mark with it.
      const wasMarked = paths.some((other) => isWithin(other, from) && store.of(other).staysLocal);
      for (const folder of new Set([from, ...paths.filter((other) => isWithin(from, other))])) {
        const [own, there] = [store.of(folder), store.of(movedPath(folder, from, to))];
        store.set(movedPath(folder, from, to), {
          staysLocal: wasMarked || own.staysLocal || there.staysLocal,
          instructions: there.instructions || own.instructions,
        });
      }
    },
  };
  return store;
}
