import fs from 'node:fs';
import path from 'node:path';
import type { Restored } from '../../../shared/chat';
import { FootnoteError, toFootnoteError } from '../../../shared/errors';
import { backUpBeforeUpgrade, backupsOf, backUpToday, eraseFromBackups, isSound } from './backups';
import { createChatStore, type ChatStore } from './chat-store';
import { openDatabase, type Database } from './database';
import { createPreferences, type Preferences } from './preferences';
import { restore } from './restore';
import { createTurnStore, type TurnStore } from './turn-store';
import { USER_MIGRATIONS } from './user-formats';

/** What cannot be rebuilt from the notes. */
export interface UserData {
  preferences: Preferences;
  chats: ChatStore;
  turns: TurnStore;
  /** Whether damage has been met since the file was opened or restored. */
  isDamaged(): boolean;
  /** Renews today's copy if anything has changed. That also finds damage. */
  backUp(): void;
  restore(): Restored | undefined;
  close(): void;
}

export const userFileIn = (dataFolder: string): string => path.join(dataFolder, 'footnote.sqlite');

function damageTo(file: string): FootnoteError {
  const advice = 'Restore it from an automatic copy, at the top of the window or with: footnote restore';
  return new FootnoteError('chats-damaged', `${file} holds your chats and is damaged. ${advice}`);
}

// All JSON in the file is Footnote's own, so text that is no JSON has been damaged.
const showsDamage = (error: unknown): boolean =>
  error instanceof SyntaxError || toFootnoteError(error).code === 'damaged';

/** The store, with the faults of each of its functions handed to `fail`. */
function guarded<Store extends object>(store: Store, fail: (error: unknown) => never): Store {
  const guard = (member: object): object =>
    typeof member !== 'function'
      ? guarded(member, fail)
      : (...values: unknown[]): unknown => {
          try {
            return member(...values);
          } catch (error) {
            return fail(error);
          }
        };
  return Object.fromEntries(Object.entries(store).map(([name, member]) => [name, guard(member as object)])) as Store;
}

function open(file: string): Database {
  // SQLite would take a file that has lost all its bytes for a new one.
  if (fs.statSync(file, { throwIfNoEntry: false })?.size === 0 && backupsOf(file).length > 0) throw damageTo(file);
  return openDatabase(file, USER_MIGRATIONS, 'FULL', (format) => backUpBeforeUpgrade(file, format));
}

/** Gives nothing if the file is sound. This process must not have it open. */
export function restoreUserData(dataFolder: string): Restored | undefined {
  const file = userFileIn(dataFolder);
  const isNeeded = fs.existsSync(file) ? !isSound(file) : backupsOf(file).length > 0;
  return isNeeded ? restore(file, USER_MIGRATIONS) : undefined;
}

export function openUserData(dataFolder: string, onDamaged?: () => void): UserData {
  const file = userFileIn(dataFolder);
  let isDamaged = false;
  function noteDamage(): void {
    if (!isDamaged) onDamaged?.();
    isDamaged = true;
  }
  // Under the code of an index's damage, it would have a sound index rebuilt.
  function fail(error: unknown): never {
    if (!showsDamage(error)) throw error;
    noteDamage();
    throw damageTo(file);
  }

  const db = guarded({ open }, fail).open(file);
  const erased = (chatIds: string[], folder: string | null): void => eraseFromBackups(file, chatIds, folder);
  const stores = guarded(
    { preferences: createPreferences(db), chats: createChatStore(db, erased), turns: createTurnStore(db) },
    fail,
  );
  try {
    stores.chats.eraseExpired();
  } catch {
    // Neither damage nor a full disk should keep Footnote from starting. It is tried again when deleted chats are listed.
  }
  function backUp(): void {
    // A file that was begun afresh must not push out the copies of the one before it.
    if (db.get('SELECT 1 FROM chats') && !backUpToday(file)) noteDamage();
  }
  let backUpIfChanged = db.remember(backUp);

  return {
    ...stores,
    ...guarded({ backUp: () => backUpIfChanged() }, fail),
    isDamaged: () => isDamaged,
    restore() {
      db.close();
      try {
        const restored = restoreUserData(dataFolder);
        isDamaged = false;
        return restored;
      } finally {
        // The stores hold this object, so it becomes the new connection.
        Object.assign(db, open(file));
        backUpIfChanged = db.remember(backUp);
      }
    },
    close: () => db.close(),
  };
}
