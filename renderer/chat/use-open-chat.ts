import { useState } from 'react';

export interface OpenChat {
  chatId: string;
  /** Whether it is the folder's new chat, in which nothing has been asked. */
  isNew: boolean;
  /** Opens a saved chat, or with no id the new one. */
  open: (chatId?: string) => void;
  /** Makes the new chat a saved one, and readies another. */
  keep: () => void;
}

/** Which of a folder's chats is open. That lasts through a reload and a visit to another folder. */
export function useOpenChat(folder: string, unsentChatId: string | undefined): OpenChat {
  const key = `open-chat ${folder}`;
  const [savedId, setSavedId] = useState(() => sessionStorage.getItem(key) ?? undefined);
  const [fresh, setFresh] = useState(() => ({ id: crypto.randomUUID(), isFirst: true }));
  const newId = (fresh.isFirst && unsentChatId) || fresh.id;

  function open(chatId?: string): void {
    if (chatId === undefined) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, chatId);
    setSavedId(chatId);
  }
  function keep(): void {
    open(newId);
    setFresh({ id: crypto.randomUUID(), isFirst: false });
  }
  return { chatId: savedId ?? newId, isNew: savedId === undefined, open, keep };
}
