import { DELETED_KEPT_DAYS, type Asked, type ChatSummary, type DeletedChat, type Draft } from '../../../shared/chat';
import { FootnoteError } from '../../../shared/errors';
import { fold } from '../text/terms';
import type { Database, Value } from './database';

/** Chats as wholes. One that has a draft but no turn yet is in no list of chats. */
export interface ChatStore {
  /** Those whose title, questions or answers hold every word of the text. */
  list(folder: string, text: string): ChatSummary[];
  rename(chatId: string, title: string): void;
  /** Keeps it among the deleted chats, until its time is up. */
  remove(chatId: string): void;
  /** The one deleted last comes first. */
  deleted(folder: string): DeletedChat[];
  restore(chatId: string): void;
  /** Takes a deleted chat off the disk. */
  erase(chatId: string): void;
  /** Takes a folder's chats off the disk, with the deleted ones, the drafts, and other folders' chats that asked it too. */
  removeAll(folder: string): void;
  /** The one changed last comes first. */
  drafts(folder: string): Draft[];
  saveDraft(folder: string, chatId: string, draft: Asked): void;
  /** Takes the deleted chats whose time is up off the disk. */
  eraseExpired(): void;
  dismissedNotices(): string[];
  dismissNotice(notice: string): void;
}

const DAY_MS = 24 * 60 * 60 * 1000;
const SUMMARY = 'id, title, updated_at AS updatedAt';
const HAS_TURNS = 'EXISTS (SELECT 1 FROM turns WHERE chat_id = chats.id)';
const HAS_DRAFT = "(draft <> '' OR within <> '[]' OR also <> '[]')";

/** What a stored question is asked of. */
export function scopeOf(row: { within: string; also: string }): Omit<Asked, 'question'> {
  const also = JSON.parse(row.also) as string[];
  return { within: JSON.parse(row.within) as string[], also: also.length > 0 ? also : undefined };
}

/** `eraseElsewhere` takes chats, and all those of a folder if one is named, out of the copies of the file. */
export function createChatStore(
  db: Database,
  eraseElsewhere: (chatIds: string[], folder: string | null) => void,
): ChatStore {
  function eraseWhere(condition: string, value: Value): void {
    // Looking first spares each start of Footnote a write.
    const chatIds = db.column<string>(`SELECT id FROM chats WHERE ${condition}`, value);
    if (chatIds.length === 0) return;
    // The copies go first, since a crash in between would otherwise leave chats there that nothing knows of.
    eraseElsewhere(chatIds, null);
    db.run(`DELETE FROM chats WHERE ${condition}`, value);
    // The log would keep the quotes for a while.
    db.get('PRAGMA wal_checkpoint(TRUNCATE)');
  }
  const eraseExpired = (): void => eraseWhere('deleted_at <= ?', Date.now() - DELETED_KEPT_DAYS * DAY_MS);

  function wordsOf({ id, title }: ChatSummary): string {
    const sql = `SELECT question || ' ' || (answer ->> 'text') FROM turns JOIN versions ON turn = position WHERE chat_id = ?`;
    try {
      return fold([title, ...db.column<string>(sql, id)].join(' '));
    } catch {
      // One damaged chat must not fail the search of the others. Opening it tells the user.
      return fold(title);
    }
  }

  return {
    list(folder, text) {
      const chats = db.all<ChatSummary>(
        `SELECT ${SUMMARY} FROM chats WHERE folder = ? AND deleted_at IS NULL AND ${HAS_TURNS}
         ORDER BY updated_at DESC`,
        folder,
      );
      const wanted = fold(text).split(/\s+/).filter(Boolean);
      if (wanted.length === 0) return chats;
      return chats.filter((chat) => {
        const words = wordsOf(chat);
        return wanted.every((word) => words.includes(word));
      });
    },
    rename: (chatId, title) => void db.run('UPDATE chats SET title = ? WHERE id = ?', title, chatId),
    remove(chatId) {
      db.run(`UPDATE chats SET deleted_at = ? WHERE id = ? AND deleted_at IS NULL`, Date.now(), chatId);
    },
    deleted(folder) {
      eraseExpired();
      return db.all(
        `SELECT ${SUMMARY}, deleted_at AS deletedAt FROM chats
         WHERE folder = ? AND deleted_at IS NOT NULL AND ${HAS_TURNS} ORDER BY deleted_at DESC`,
        folder,
      );
    },
    restore(chatId) {
      const { changes } = db.run('UPDATE chats SET deleted_at = NULL WHERE id = ?', chatId);
      if (changes === 0) throw new FootnoteError('not-found', 'That chat has been deleted for good.');
    },
    erase: (chatId) => eraseWhere('id = ? AND deleted_at IS NOT NULL', chatId),
    removeAll(folder) {
      const quoting = 'SELECT chat_id FROM turns JOIN versions v ON turn = position, json_each(v.also) WHERE value = ?';
      eraseWhere(`id IN (${quoting})`, folder);
      eraseElsewhere([], folder);
      eraseWhere('folder = ?', folder);
    },
    drafts(folder) {
      const rows = db.all<{ id: string; draft: string; within: string; also: string; hasTurns: number }>(
        `SELECT id, draft, within, also, ${HAS_TURNS} AS hasTurns FROM chats
         WHERE folder = ? AND ${HAS_DRAFT} ORDER BY updated_at DESC`,
        folder,
      );
      return rows.map(({ id, draft, hasTurns, ...scope }) => ({
        chatId: id,
        question: draft,
        ...scopeOf(scope),
        isNew: !hasTurns,
      }));
    },
    saveDraft(folder, chatId, { question, within, also = [] }) {
      db.write(() => {
        db.run(
          `INSERT INTO chats (id, folder, title, updated_at, draft, within, also) VALUES (?, ?, '', ?, ?, ?, ?)
           ON CONFLICT DO UPDATE SET draft = excluded.draft, within = excluded.within, also = excluded.also`,
          chatId,
          folder,
          Date.now(),
          question,
          JSON.stringify(within),
          JSON.stringify(also),
        );
        db.run(`DELETE FROM chats WHERE id = ? AND NOT ${HAS_DRAFT} AND NOT ${HAS_TURNS}`, chatId);
      });
    },
    eraseExpired,
    dismissedNotices: () => db.column('SELECT notice FROM dismissed_notices'),
    dismissNotice: (notice) => void db.run('INSERT OR IGNORE INTO dismissed_notices VALUES (?)', notice),
  };
}
