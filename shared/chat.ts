import type { Answer } from './answer';
import { counted } from './describe-work';

/** How long a deleted chat can be brought back. */
export const DELETED_KEPT_DAYS = 30;
/** How much of a draft is saved: five times the longest question. */
export const MAX_DRAFT_CHARS = 100_000;

export interface Asked {
  question: string;
  /** The notes and folders that it is kept to. A folder's path ends in a slash. */
  within: string[];
  /** Other notes folders that are asked with the chat's own. */
  also?: string[];
}

export interface ChatAnswer extends Answer {
  /** Its plan is one that the user changed, so another try must not read the question afresh. */
  isPlanEdited?: true;
}

/** A question with its answer. Each Retry or Edit adds a version, and this is the one on show. */
export interface Turn extends Asked {
  id: string;
  answer: ChatAnswer;
  /** Counted from 1, the oldest. */
  version: number;
  versions: number;
  /** While the answer is being written: when it last got further, in milliseconds since 1970. */
  progressedAt?: number;
}

/** What stands in a chat's question box. */
export interface Draft extends Asked {
  chatId: string;
  /** Nothing has been asked in the chat yet. */
  isNew: boolean;
}

export interface ChatSummary {
  id: string;
  title: string;
  updatedAt: number;
}

export interface DeletedChat extends ChatSummary {
  deletedAt: number;
}

/** What came of restoring the file that holds the chats. */
export interface Restored {
  /** The day of the copy that it began from, if there was one. */
  copyOf?: string;
  /** How many chats could not be read in the damaged file. Missing if not even their list could. */
  unreadChats?: number;
  damagedFile: string;
}

export function describeRestored(restored: Restored | undefined): string {
  if (!restored) return 'Your chats are not damaged, so nothing was restored.';
  const { copyOf, unreadChats, damagedFile } = restored;
  if (unreadChats === 0) return 'All your chats are restored.';
  const unread = unreadChats === undefined ? 'Your chats' : counted(unreadChats, 'chat');
  const fallback = copyOf ? `What the copy of ${copyOf} held is restored.` : 'There was no automatic copy.';
  const advice = unreadChats === undefined ? ' Check your settings and exclusions.' : '';
  return `${unread} could not be read. ${fallback}${advice} The damaged file is kept as ${damagedFile}.`;
}
