import type { ChatReplies } from '../../../../shared/contract/chats';
import { createChats } from '../chats/chats';
import { readMentions } from '../chats/mentions';
import { followScope } from '../chats/scope';
import type { Parts, Some } from './parts';

export function chatHandlers(
  { userData, folders, feed, closing }: Parts,
  { ask }: Some<'ask'>,
): Some<keyof ChatReplies> {
  const chats = createChats(userData.turns, folders, userData.preferences.rules, async (params, call) =>
    ask(params, call),
  );
  closing.addEventListener('abort', () => chats.stopAll());
  const store = userData.chats;

  return {
    send: (params, { signal }) => chats.send(params, signal),
    stopAnswer: ({ chatId }) => chats.stop(chatId),
    showVersion: (params) => chats.showVersion(params),
    countRow: (params) => chats.countRow(params),
    listChats: ({ folder, text }) => store.list(folder, text),
    readChat: ({ chatId }) => chats.read(chatId),
    watchChat: ({ chatId }, call) => chats.watch(chatId, call),
    renameChat: ({ chatId, title }) => store.rename(chatId, title),
    deleteChat({ chatId }) {
      store.remove(chatId);
      void chats.stop(chatId);
    },
    listDeletedChats: ({ folder }) => store.deleted(folder),
    restoreChat: ({ chatId }) => store.restore(chatId),
    eraseChat: ({ chatId }) => store.erase(chatId),
    saveDraft: ({ folder, chatId, ...draft }) => store.saveDraft(folder, chatId, draft),
    listDrafts: ({ folder }) => store.drafts(folder),
    readMentions: ({ folder, ...asked }) =>
      folders.with(folder, ({ index }) => readMentions(asked, index.notes.paths())),
    followScope: ({ folder, within }) => folders.with(folder, (opened) => followScope(opened, within)),
    dismissNotice: ({ notice }) => store.dismissNotice(notice),
    listDismissedNotices: () => store.dismissedNotices(),
    restoreUserData() {
      const restored = userData.restore();
      for (const folder of userData.preferences.folders()) folders.open(folder);
      feed.changed();
      return restored;
    },
  };
}
