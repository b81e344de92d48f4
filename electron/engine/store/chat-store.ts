import type { Answer } from '../../../shared/answer';
import type { ChatSummary, Turn } from '../../../shared/chat';
import { fold } from '../text/terms';
import type { Database, Value } from './database';

export interface ChatStore {
  /** Those whose title, questions or answers hold every word of the text. */
  list(folder: string, text: string): ChatSummary[];
  turns(chatId: string): Turn[];
  /** Starts the chat if need be, and adds the turn or replaces the one with its id. */
  begin(folder: string, chatId: string, turn: Turn): void;
  /** Does nothing if the chat was deleted meanwhile. */
  update(chatId: string, turnId: string, answer: Answer): void;
  rename(chatId: string, title: string): void;
  /** Deletes it from the disk, and gives the way to put it back. */
  remove(chatId: string): () => void;
  removeAll(folder: string): void;
}

const TITLE_CHARS = 80;
const TURN_COLUMNS = 'chat_id, id, asked_at, question, within, answer';

export function createChatStore(db: Database): ChatStore {
  return {
    list(folder, text) {
      const sql = 'SELECT id, title, updated_at AS updatedAt FROM chats WHERE folder = ? ORDER BY updated_at DESC';
      const wanted = fold(text).split(/\s+/).filter(Boolean);
      return db.all<ChatSummary>(sql, folder).filter(({ id, title }) => {
        if (wanted.length === 0) return true;
        const said = db.column<string>(
          "SELECT question || ' ' || (answer ->> 'text') FROM turns WHERE chat_id = ?",
          id,
        );
        const all = fold([title, ...said].join(' '));
        return wanted.every((word) => all.includes(word));
      });
    },
    turns: (chatId) =>
      db
        .all<Record<keyof Turn, string>>(
          'SELECT id, question, within, answer FROM turns WHERE chat_id = ? ORDER BY position',
          chatId,
        )
        .map((row) => ({
          ...row,
          within: JSON.parse(row.within) as string[],
          answer: JSON.parse(row.answer) as Answer,
        })),
    begin(folder, chatId, { id, question, within, answer }) {
      const title = question.replace(/\s+/g, ' ').slice(0, TITLE_CHARS).toWellFormed();
      const now = Date.now();
      db.write(() => {
        db.run(
          'INSERT INTO chats VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET updated_at = excluded.updated_at',
          chatId,
          folder,
          title,
          now,
        );
        db.run(
          `INSERT INTO turns (chat_id, id, asked_at, question, within, answer) VALUES (?, ?, ?, ?, ?, ?)
           ON CONFLICT DO UPDATE SET asked_at = excluded.asked_at, question = excluded.question,
             within = excluded.within, answer = excluded.answer`,
          chatId,
          id,
          now,
          question,
          JSON.stringify(within),
          JSON.stringify(answer),
        );
      });
    },
    update(chatId, turnId, answer) {
      db.run('UPDATE turns SET answer = ? WHERE chat_id = ? AND id = ?', JSON.stringify(answer), chatId, turnId);
    },
    rename: (chatId, title) => void db.run('UPDATE chats SET title = ? WHERE id = ?', title, chatId),
    remove: (chatId) =>
      db.write(() => {
        const chats = db.all<Record<string, Value>>('SELECT * FROM chats WHERE id = ?', chatId);
        const turns = db.all<Record<string, Value>>(
          `SELECT ${TURN_COLUMNS} FROM turns WHERE chat_id = ? ORDER BY position`,
          chatId,
        );
        db.run('DELETE FROM chats WHERE id = ?', chatId);
        return () =>
          db.write(() => {
            for (const row of chats) db.run('INSERT INTO chats VALUES (?, ?, ?, ?)', ...Object.values(row));
            for (const row of turns)
              db.run(`INSERT INTO turns (${TURN_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?)`, ...Object.values(row));
          });
      }),
    removeAll(folder) {
      db.run('DELETE FROM chats WHERE folder = ?', folder);
      // The log would keep the quotes for a while.
      db.get('PRAGMA wal_checkpoint(TRUNCATE)');
    },
  };
}
