import { useState } from 'react';
import { emptyAnswer, type Answer, type ChatSummary, type Turn } from '../../shared/answer';
import { messageOf } from '../../shared/errors';
import { useAttempt, useCall, useEngine } from '../engine';

export interface Chats {
  list: ChatSummary[];
  chatId: string;
  turns: Turn[];
  error?: string;
  /** Opens a saved chat, or with no id a new one. */
  open: (chatId?: string) => void;
  remove: (chatId: string) => void;
  /** With the id of a turn, answers that turn afresh. */
  send: (question: string, turnId?: string, anyway?: boolean) => void;
  /** Present while this chat's answer is being written. */
  stop?: () => void;
}

/** A turn asked in this window, which is newer than what was read from disk. */
interface LiveTurn extends Turn {
  chatId: string;
  controller: AbortController;
}

export function useChats(folder: string): Chats {
  const call = useEngine();
  const { attempt, error } = useAttempt();
  const [chatId, setChatId] = useState<string>(() => crypto.randomUUID());
  const [live, setLive] = useState<Record<string, LiveTurn>>({});
  const [listVersion, setListVersion] = useState(0);
  const list = useCall('listChats', { folder }, listVersion);
  const saved = useCall('readChat', { chatId });

  const refreshList = (): void => setListVersion((version) => version + 1);
  const open = (id: string = crypto.randomUUID()): void => setChatId(id);
  const liveIn = (id: string): LiveTurn[] => Object.values(live).filter((turn) => turn.chatId === id);
  const writing = liveIn(chatId).find(({ answer }) => answer.ending === 'writing');

  function send(question: string, turnId: string = crypto.randomUUID(), anyway = false): void {
    const controller = new AbortController();
    let latest = emptyAnswer();
    function show(answer: Answer): void {
      latest = answer;
      setLive((turns) => ({ ...turns, [turnId]: { id: turnId, chatId, question, answer, controller } }));
    }
    show(latest);
    call('send', { folder, chatId, turnId, question, anyway }, { signal: controller.signal, onProgress: show }).then(
      show,
      (cause: unknown) => show({ ...latest, ending: 'failed', error: messageOf(cause) }),
    );
    refreshList();
  }

  return {
    list: list.value ?? [],
    chatId,
    turns: [...new Map([...(saved.value ?? []), ...liveIn(chatId)].map((turn) => [turn.id, turn])).values()],
    error: error ?? list.error ?? saved.error,
    open,
    remove(id) {
      for (const { controller } of liveIn(id)) controller.abort();
      attempt(call('deleteChat', { chatId: id }).then(refreshList));
      if (id === chatId) open();
    },
    send,
    stop: writing && (() => writing.controller.abort()),
  };
}
