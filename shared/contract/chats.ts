import { z } from 'zod';
import type { Answer } from '../answer';
import {
  MAX_DRAFT_CHARS,
  type Asked,
  type ChatSummary,
  type DeletedChat,
  type Draft,
  type Restored,
  type Turn,
} from '../chat';
import { planSchema } from '../plan';
import { also, anyway, folder, nothing, query, within } from './fields';

const id = z.string().min(1).max(64);
const chat = z.object({ chatId: id });

export const chatParams = {
  send: chat.extend({
    folder,
    turnId: id,
    question: query,
    within,
    also,
    anyway,
    quotes: z.boolean().default(false),
    /** Is answered in place of any reading of the question. */
    plan: planSchema.optional(),
  }),
  stopAnswer: chat,
  showVersion: chat.extend({ turnId: id, version: z.int().min(1) }),
  countRow: chat.extend({ turnId: id, n: z.int().min(1), isCounted: z.boolean() }),
  listChats: z.object({ folder, text: query.default('') }),
  readChat: chat,
  watchChat: chat,
  renameChat: chat.extend({ title: z.string().trim().min(1, 'is empty').max(200) }),
  deleteChat: chat,
  listDeletedChats: z.object({ folder }),
  restoreChat: chat,
  eraseChat: chat,
  saveDraft: chat.extend({ folder, question: z.string().max(MAX_DRAFT_CHARS), within, also }),
  listDrafts: z.object({ folder }),
  readMentions: z.object({ folder, question: query, within }),
  followScope: z.object({ folder, within }),
  dismissNotice: z.object({ notice: query }),
  listDismissedNotices: nothing,
  restoreUserData: nothing,
};

export interface ChatReplies {
  /**
   * Asks within a saved chat. A known `turnId` gets a new version. The answer outlives a caller that goes away,
   * for as long as any chat is being watched: `stopAnswer` ends it.
   */
  send: [Answer];
  stopAnswer: [void];
  showVersion: [void];
  /** Takes one row of a computed answer into its figure or out of it, and saves that. */
  countRow: [void];
  listChats: [ChatSummary[]];
  readChat: [Turn[]];
  /** Reports all of a chat's turns, then each one that is added or changes, until the call is cancelled. */
  watchChat: [void, Turn[]];
  renameChat: [void];
  /** Moves it among the deleted chats. */
  deleteChat: [void];
  listDeletedChats: [DeletedChat[]];
  restoreChat: [void];
  /** Takes a deleted chat off the disk. */
  eraseChat: [void];
  saveDraft: [void];
  listDrafts: [Draft[]];
  /** Moves each `@name` of a note or folder from the question into its scope. */
  readMentions: [Asked];
  /** The paths as they are called after any renames and moves. */
  followScope: [string[]];
  dismissNotice: [void];
  listDismissedNotices: [string[]];
  /** Mends the file of chats and settings from its automatic copies. Gives nothing if it is sound. */
  restoreUserData: [Restored | undefined];
}
