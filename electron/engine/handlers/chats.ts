import type { ChatReplies } from '../../../shared/contract/chats';
import { createChats } from '../chats';
import type { Parts, Some } from './parts';

export function chatHandlers({ userData }: Parts, { ask }: Some<'ask'>): Some<keyof ChatReplies> {
  const chats = createChats(userData.chats, async (params, call) => ask(params, call));

  return {
    send: (params, call) => chats.send(params, call),
    listChats: ({ folder, text }) => userData.chats.list(folder, text),
    readChat: ({ chatId }) => chats.read(chatId),
    renameChat: ({ chatId, title }) => userData.chats.rename(chatId, title),
    deleteChat: ({ chatId }) => chats.remove(chatId),
    restoreChat: ({ chatId }) => chats.restore(chatId),
  };
}
