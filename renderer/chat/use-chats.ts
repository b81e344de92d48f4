import { useEffect, useState } from 'react';
import type { Asked, Turn } from '../../shared/chat';
import type { Plan } from '../../shared/plan';
import { useReported, useToast } from '../controls/toast';
import { useStable } from '../controls/use-stable';
import { saveText } from '../desktop';
import { useCall, useEngine } from '../engine';
import { useChatServer } from '../server/chat-server';
import { adviceIn, withAdviceOnce, type Advice } from './advice';
import { chatAsMarkdown } from './to-markdown';
import { useChatLists, type ChatLists } from './use-chat-lists';
import { useDrafts } from './use-drafts';
import { useOpenChat } from './use-open-chat';
import { useTurns } from './use-turns';

interface How {
  anyway?: boolean;
  quotes?: boolean;
  plan?: Plan;
}

/** A turn as it stands or, without an answer, one whose question has been edited. */
type Again = Asked & Pick<Turn, 'id'> & Partial<Pick<Turn, 'answer'>>;

/** What can be done to a turn. These never change, so that a turn is drawn again only when it does. */
export interface TurnActions {
  /** Gives the turn a new version. A plan that the user changed is kept, unless another is given. */
  askAgain: (turn: Again, how?: How) => void;
  showVersion: (turnId: string, version: number) => void;
  countRow: (turnId: string, n: number, isCounted: boolean) => void;
  dismiss: (notice: string) => void;
}

export interface Chats {
  lists: ChatLists;
  chatId: string;
  title?: string;
  /** Missing while they are being read. */
  turns?: Turn[];
  error?: string;
  /** Missing while it is being read. */
  draft?: Asked;
  setDraft: (draft: Asked) => void;
  /** Asks the draft, or another question in the draft's scope. */
  send: (question?: string) => void;
  /** Present while this chat's answer is being written. */
  stop?: () => void;
  turnActions: TurnActions;
  /** For each turn, its notice about getting a chat model. */
  adviceIn: (turns: Turn[]) => (Advice | undefined)[];
  /** Opens a saved chat, or with no id the new one. */
  open: (chatId?: string) => void;
  rename: (chatId: string, title: string) => void;
  remove: (chatId: string) => void;
  restore: (chatId: string) => void;
  erase: (chatId: string) => void;
  save: (chatId: string, title: string) => void;
}

export function useChats(folder: string): Chats {
  const call = useEngine();
  const report = useReported();
  const toast = useToast();
  const drafts = useDrafts(folder);
  const { chatId, isNew, open, keep } = useOpenChat(folder, drafts.unsentChatId);
  const watched = useTurns(chatId);
  const turns = watched.turns ?? (isNew ? [] : undefined);
  const isWriting = turns?.some(({ answer }) => answer.ending === 'writing');
  const lists = useChatLists(folder, `${turns?.length} ${isWriting}`);
  const [dismissals, setDismissals] = useState(0);
  const dismissed = useCall('listDismissedNotices', {}, dismissals).value ?? [];
  const currentAdvice = useChatServer().server?.advice;
  const draft = drafts.of(chatId);

  const latestDraftOf = useStable((id: string) => drafts.of(id)?.question ?? '');
  const wasSaved = useStable((turnId: string) => turns?.some(({ id }) => id === turnId));

  // Another tab may ask the first question of the same new chat.
  const wasBegunElsewhere = isNew && Boolean(turns?.length);
  useEffect(() => {
    if (wasBegunElsewhere) keep();
  });

  async function withMentionsRead({ question, within, also }: Asked): Promise<Asked> {
    const read = question.includes('@')
      ? await call('readMentions', { folder, question, within })
      : { question, within };
    return { ...read, also };
  }

  async function send(typed: Asked): Promise<void> {
    const turnId = crypto.randomUUID();
    try {
      const asked = await withMentionsRead(typed);
      if (asked.question !== typed.question) drafts.set(chatId, { ...asked, question: latestDraftOf(chatId) });
      if (asked.question !== '') await call('send', { folder, chatId, turnId, ...asked });
    } catch (cause) {
      // A question that was not saved goes back into the box.
      if (!wasSaved(turnId) && latestDraftOf(chatId) === '') drafts.set(chatId, typed);
      throw cause;
    } finally {
      lists.refresh();
    }
  }

  async function sendAgain(turn: Again, how?: How): Promise<void> {
    const { question, within, also } = await withMentionsRead(turn);
    const plan = how?.plan ?? (turn.answer?.isPlanEdited && turn.answer.plan);
    await call('send', {
      folder,
      chatId,
      turnId: turn.id,
      question: question || turn.question,
      within,
      also,
      ...how,
      plan,
    });
  }

  const askAgain: TurnActions['askAgain'] = useStable((turn, how) => report(sendAgain(turn, how)));
  const showVersion: TurnActions['showVersion'] = useStable((turnId, version) =>
    report(call('showVersion', { chatId, turnId, version })),
  );
  const countRow: TurnActions['countRow'] = useStable((turnId, n, isCounted) =>
    report(call('countRow', { chatId, turnId, n, isCounted })),
  );
  const dismiss: TurnActions['dismiss'] = useStable((notice) =>
    report(call('dismissNotice', { notice }).then(() => setDismissals((count) => count + 1))),
  );

  async function restore(id: string): Promise<void> {
    await call('restoreChat', { chatId: id });
    lists.refresh();
    open(id);
  }

  async function remove(id: string): Promise<void> {
    await call('deleteChat', { chatId: id });
    lists.refresh();
    if (id === chatId) open();
    toast({ text: 'Chat deleted', undo: () => report(restore(id)) });
  }

  async function save(id: string, title: string): Promise<void> {
    const saved = await call('readChat', { chatId: id });
    await saveText(title, chatAsMarkdown(title, withAdviceOnce(saved, currentAdvice, dismissed)));
  }

  return {
    lists,
    chatId,
    title: lists.all.find(({ id }) => id === chatId)?.title,
    turns,
    error: watched.error,
    draft,
    setDraft: (changed) => drafts.set(chatId, changed),
    send(question) {
      if (!draft) return;
      if (isNew) keep();
      // A suggested question leaves what was typed where it is.
      if (question === undefined) drafts.set(chatId, { ...draft, question: '' });
      report(send({ ...draft, question: question ?? draft.question.trim() }));
    },
    stop: isWriting ? () => report(call('stopAnswer', { chatId })) : undefined,
    turnActions: { askAgain, showVersion, countRow, dismiss },
    adviceIn: (shown) => adviceIn(shown, currentAdvice, dismissed),
    open,
    rename: (id, title) => report(call('renameChat', { chatId: id, title }).then(lists.refresh)),
    remove: (id) => report(remove(id)),
    restore: (id) => report(restore(id)),
    erase: (id) => report(call('eraseChat', { chatId: id }).then(lists.refresh)),
    save: (id, title) => report(save(id, title)),
  };
}
