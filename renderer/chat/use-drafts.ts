import { useState } from 'react';
import { MAX_DRAFT_CHARS, type Asked } from '../../shared/chat';
import { useReported } from '../controls/toast';
import { useCall, useEngine } from '../engine';

export interface Drafts {
  /** Nothing while the saved drafts are being read. */
  of: (chatId: string) => Asked | undefined;
  set: (chatId: string, draft: Asked) => void;
  /** The chat in which nothing has been asked yet, if it has a saved draft. */
  unsentChatId?: string;
}

const EMPTY: Asked = { question: '', within: [] };

/** What stands in the question box of each of a folder's chats. Every change is saved at once. */
export function useDrafts(folder: string): Drafts {
  const call = useEngine();
  const report = useReported();
  const { value: saved, error } = useCall('listDrafts', { folder });
  const [edited, setEdited] = useState<Record<string, Asked>>({});
  return {
    of(chatId) {
      if (!saved && !error) return undefined;
      return edited[chatId] ?? saved?.find((draft) => draft.chatId === chatId) ?? EMPTY;
    },
    set(chatId, { question, within, also }) {
      setEdited((drafts) => ({ ...drafts, [chatId]: { question, within, also } }));
      report(call('saveDraft', { folder, chatId, question: question.slice(0, MAX_DRAFT_CHARS), within, also }));
    },
    unsentChatId: saved?.find(({ isNew }) => isNew)?.chatId,
  };
}
