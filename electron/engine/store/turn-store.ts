import type { Answer } from '../../../shared/answer';
import type { Asked, Turn } from '../../../shared/chat';
import { FootnoteError } from '../../../shared/errors';
import { scopeOf } from './chat-store';
import type { Database } from './database';

/** One asking of a turn's question. */
export interface Version {
  id: number;
  turnId: string;
  /** Where its turn stands in the chat. */
  position: number;
  isShown: boolean;
  question: string;
  answer: Answer;
  /** The versions that were given as the conversation so far. Each has a lower id. */
  history: number[];
}

/** The turns of chats, each with all its versions. */
export interface TurnStore {
  /** Each in the version that is on show. */
  shown(chatId: string): Turn[];
  get(chatId: string, turnId: string): Turn | undefined;
  /** The oldest first. */
  versions(chatId: string): Version[];
  /** Adds a version and shows it, starting its turn and its chat if need be. Gives its id. */
  begin(folder: string, chatId: string, turnId: string, asked: Asked, answer: Answer): number;
  /** Notes what the version is being answered from. */
  setContext(versionId: number, within: string[], history: number[]): void;
  /** Tells whether the version is still there. */
  setAnswer(versionId: number, answer: Answer): boolean;
  show(chatId: string, turnId: string, version: number): void;
}

type TurnRow = Omit<Turn, 'within' | 'also' | 'answer'> & { within: string; also: string; answer: string };
type VersionRow = Omit<Version, 'isShown' | 'answer' | 'history'> & {
  isShown: number;
  answer: string;
  history: string;
};

const TITLE_CHARS = 80;
const SHOWN_TURNS = `
  SELECT t.id, question, within, also, answer,
    (SELECT count(*) FROM versions WHERE turn = position AND id <= shown_version) AS version,
    (SELECT count(*) FROM versions WHERE turn = position) AS versions
  FROM turns t JOIN versions v ON v.id = shown_version WHERE chat_id = ?`;

function toTurn(row: TurnRow): Turn {
  const { within, also, ...turn } = row;
  return { ...turn, ...scopeOf({ within, also }), answer: JSON.parse(row.answer) as Answer };
}

export function createTurnStore(db: Database): TurnStore {
  /** A question in a deleted chat, as another window may ask, brings the chat back. */
  function touchChat(folder: string, chatId: string, question: string): void {
    db.run(
      `INSERT INTO chats (id, folder, title, updated_at) VALUES (?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET updated_at = excluded.updated_at, deleted_at = NULL,
         title = iif(title = '', excluded.title, title)`,
      chatId,
      folder,
      question.replace(/\s+/g, ' ').slice(0, TITLE_CHARS).toWellFormed(),
      Date.now(),
    );
  }

  function positionOf(chatId: string, turnId: string): number {
    const [known] = db.column<number>('SELECT position FROM turns WHERE chat_id = ? AND id = ?', chatId, turnId);
    return known ?? Number(db.run('INSERT INTO turns (chat_id, id) VALUES (?, ?)', chatId, turnId).lastInsertRowid);
  }

  return {
    shown: (chatId) => db.all<TurnRow>(`${SHOWN_TURNS} ORDER BY position`, chatId).map(toTurn),
    get: (chatId, turnId) => db.all<TurnRow>(`${SHOWN_TURNS} AND t.id = ?`, chatId, turnId).map(toTurn)[0],
    versions(chatId) {
      const rows = db.all<VersionRow>(
        `SELECT v.id, t.id AS turnId, position, v.id = shown_version AS isShown, question, answer, history
         FROM turns t JOIN versions v ON turn = position WHERE chat_id = ? ORDER BY v.id`,
        chatId,
      );
      return rows.map((row) => ({
        ...row,
        isShown: row.isShown === 1,
        answer: JSON.parse(row.answer) as Answer,
        history: JSON.parse(row.history) as number[],
      }));
    },
    begin: (folder, chatId, turnId, { question, within, also = [] }, answer) =>
      db.write(() => {
        touchChat(folder, chatId, question);
        const position = positionOf(chatId, turnId);
        // A try at this very question that got no word out is not worth paging through.
        db.run(`DELETE FROM versions WHERE turn = ? AND question = ? AND answer ->> 'text' = ''`, position, question);
        const { lastInsertRowid } = db.run(
          `INSERT INTO versions (turn, asked_at, question, within, also, history, answer) VALUES (?, ?, ?, ?, ?, '[]', ?)`,
          position,
          Date.now(),
          question,
          JSON.stringify(within),
          JSON.stringify(also),
          JSON.stringify(answer),
        );
        const versionId = Number(lastInsertRowid);
        db.run('UPDATE turns SET shown_version = ? WHERE position = ?', versionId, position);
        return versionId;
      }),
    setContext(versionId, within, history) {
      const sql = 'UPDATE versions SET within = ?, history = ? WHERE id = ?';
      db.run(sql, JSON.stringify(within), JSON.stringify(history), versionId);
    },
    setAnswer: (versionId, answer) =>
      db.run('UPDATE versions SET answer = ? WHERE id = ?', JSON.stringify(answer), versionId).changes > 0,
    show(chatId, turnId, version) {
      const ids = db.column<number>(
        'SELECT v.id FROM turns t JOIN versions v ON turn = position WHERE chat_id = ? AND t.id = ? ORDER BY v.id',
        chatId,
        turnId,
      );
      const versionId = ids[version - 1];
      if (versionId === undefined) throw new FootnoteError('not-found', `That answer has no version ${version}.`);
      db.run('UPDATE turns SET shown_version = ? WHERE chat_id = ? AND id = ?', versionId, chatId, turnId);
    },
  };
}
