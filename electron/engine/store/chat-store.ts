import type { Answer, ChatSummary, Turn } from '../../../shared/answer';
import type { Database } from './database';

export interface ChatStore {
  list(folder: string): ChatSummary[];
  turns(chatId: string): Turn[];
  /** Starts the chat if need be, and adds the turn or replaces the one with its id. */
  begin(folder: string, chatId: string, turn: Turn): void;
  /** Does nothing if the chat was deleted meanwhile. */
  update(chatId: string, turnId: string, answer: Answer): void;
  remove(chatId: string): void;
}

const TITLE_CHARS = 80;

export function createChatStore(db: Database): ChatStore {
  return {
    list: (folder) =>
      db.all('SELECT id, title, updated_at AS updatedAt FROM chats WHERE folder = ? ORDER BY updated_at DESC', folder),
    turns: (chatId) =>
      db
        .all<Record<keyof Turn, string>>(
          'SELECT id, question, answer FROM turns WHERE chat_id = ? ORDER BY position',
          chatId,
        )
        .map((row) => ({ ...row, answer: JSON.parse(row.answer) as Answer })),
    begin(folder, chatId, { id, question, answer }) {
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
          `INSERT INTO turns (chat_id, id, asked_at, question, answer) VALUES (?, ?, ?, ?, ?)
           ON CONFLICT DO UPDATE SET asked_at = excluded.asked_at, question = excluded.question, answer = excluded.answer`,
          chatId,
          id,
          now,
          question,
          JSON.stringify(answer),
        );
      });
    },
    update(chatId, turnId, answer) {
      db.run('UPDATE turns SET answer = ? WHERE chat_id = ? AND id = ?', JSON.stringify(answer), chatId, turnId);
    },
    remove: (chatId) => void db.run('DELETE FROM chats WHERE id = ?', chatId),
  };
}
