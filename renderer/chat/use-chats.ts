import { useEffect, useState } from 'react';
import { emptyAnswer, type Answer } from '../../shared/answer';
import type { ChatSummary, Turn } from '../../shared/chat';
import { messageOf } from '../../shared/errors';
import { useReported, useToast } from '../controls/toast';
import { useStable } from '../controls/use-stable';
import { saveText } from '../desktop';
import { useCall, useEngine } from '../engine';
import { chatAsMarkdown } from './to-markdown';

/** With the id of a turn, that turn is answered afresh. */
export type Send = (asked: Pick<Turn, 'question' | 'within'> & { id?: string; anyway?: boolean }) => void;

export interface Chats {
  /** Those that match `filter`. */
  list: ChatSummary[];
  filter: string;
  setFilter: (text: string) => void;
  chatId: string;
  title?: string;
  /** Missing while they are being read. */
  turns?: Turn[];
  error?: string;
  /** Opens a saved chat, or with no id a new one. */
  open: (chatId?: string) => void;
  rename: (chatId: string, title: string) => void;
  remove: (chatId: string) => void;
  save: (chatId: string, title: string) => void;
  send: Send;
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
  const [report, toast] = [useReported(), useToast()];
  const [{ chatId, isNew }, setChat] = useState<{ chatId: string; isNew: boolean }>(() => ({
    chatId: crypto.randomUUID(),
    isNew: true,
  }));
  const [live, setLive] = useState<Record<string, LiveTurn>>({});
  const [filter, setFilter] = useState('');
  const [listVersion, setListVersion] = useState(0);
  const all = useCall('listChats', { folder }, listVersion);
  const matching = useCall('listChats', { folder, text: filter }, listVersion);
  const saved = useCall('readChat', { chatId });

  // Leaving the folder stops its answers, which nothing would show any more.
  const stopAll = useStable(() => Object.values(live).forEach(({ controller }) => controller.abort()));
  useEffect(() => stopAll, [stopAll]);

  const refreshList = (): void => setListVersion((version) => version + 1);
  const open = (id?: string): void => setChat({ chatId: id ?? crypto.randomUUID(), isNew: id === undefined });
  const liveIn = (id: string): LiveTurn[] => Object.values(live).filter((turn) => turn.chatId === id);
  const writing = liveIn(chatId).find(({ answer }) => answer.ending === 'writing');

  const send: Send = useStable(({ question, within, id = crypto.randomUUID(), anyway }) => {
    const controller = new AbortController();
    let latest = emptyAnswer();
    function show(answer: Answer): void {
      latest = answer;
      setLive((turns) => ({ ...turns, [id]: { id, chatId, question, within, answer, controller } }));
    }
    show(latest);
    call(
      'send',
      { folder, chatId, turnId: id, question, within, anyway },
      { signal: controller.signal, onProgress: show },
    ).then(show, (cause: unknown) => show({ ...latest, ending: 'failed', error: messageOf(cause) }));
    refreshList();
  });

  function remove(id: string): void {
    for (const { controller } of liveIn(id)) controller.abort();
    if (id === chatId) open();
    const undo = (): void =>
      report(
        call('restoreChat', { chatId: id })
          .then(refreshList)
          .then(() => open(id)),
      );
    report(
      call('deleteChat', { chatId: id })
        .then(refreshList)
        .then(() => toast({ text: 'Chat deleted', undo })),
    );
  }

  const earlier = saved.value ?? (isNew ? [] : undefined);
  return {
    list: matching.value ?? matching.earlier ?? [],
    filter,
    setFilter,
    chatId,
    title: all.value?.find(({ id }) => id === chatId)?.title,
    turns: earlier && [...new Map([...earlier, ...liveIn(chatId)].map((turn) => [turn.id, turn])).values()],
    error: matching.error ?? saved.error,
    open,
    rename: (id, title) => report(call('renameChat', { chatId: id, title }).then(refreshList)),
    remove,
    save: (id, title) =>
      report(call('readChat', { chatId: id }).then((turns) => saveText(title, chatAsMarkdown(title, turns)))),
    send,
    stop: writing && (() => writing.controller.abort()),
  };
}
