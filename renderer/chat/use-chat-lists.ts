import { useState } from 'react';
import type { ChatSummary, DeletedChat } from '../../shared/chat';
import { useCall } from '../engine';

export interface ChatLists {
  all: ChatSummary[];
  /** Those that match `filter`. */
  matching: ChatSummary[];
  deleted: DeletedChat[];
  filter: string;
  setFilter: (text: string) => void;
  error?: string;
  refresh: () => void;
}

/** A folder's chats. They are read again on `refresh`, and when `version` changes. */
export function useChatLists(folder: string, version: string): ChatLists {
  const [filter, setFilter] = useState('');
  const [refreshes, setRefreshes] = useState(0);
  const stamp = `${refreshes} ${version}`;
  const all = useCall('listChats', { folder }, stamp);
  const matching = useCall('listChats', { folder, text: filter }, stamp);
  const deleted = useCall('listDeletedChats', { folder }, refreshes);
  return {
    all: all.value ?? [],
    matching: matching.value ?? matching.earlier ?? [],
    deleted: deleted.value ?? [],
    filter,
    setFilter,
    error: matching.error,
    refresh: () => setRefreshes((count) => count + 1),
  };
}
