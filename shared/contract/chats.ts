import { z } from 'zod';
import type { Answer } from '../answer';
import type { ChatSummary, Turn } from '../chat';
import { anyway, folder, query, within } from './fields';

const id = z.string().min(1).max(64);

export const chatParams = {
  send: z.object({ folder, chatId: id, turnId: id, question: query, within, anyway }),
  listChats: z.object({ folder, text: query.default('') }),
  readChat: z.object({ chatId: id }),
  renameChat: z.object({ chatId: id, title: z.string().trim().min(1, 'is empty').max(200) }),
  deleteChat: z.object({ chatId: id }),
  restoreChat: z.object({ chatId: id }),
};

export interface ChatReplies {
  /** Asks within a saved chat. A known `turnId` is answered afresh. */
  send: [Answer, Answer];
  listChats: [ChatSummary[]];
  readChat: [Turn[]];
  renameChat: [void];
  deleteChat: [void];
  /** Undoes a deletion, until Footnote closes. */
  restoreChat: [void];
}
