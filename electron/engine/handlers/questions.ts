import type { Answer } from '../../../shared/answer';
import type { Params } from '../../../shared/contract';
import type { Call } from '../../../shared/rpc';
import { ask } from '../answer/ask';
import { quickSearch } from '../browse/quick-search';
import { suggestQuestions } from '../browse/suggestions';
import { createChats } from '../chats';
import { evaluate } from '../evaluation/evaluate';
import { find, hitsOf } from '../search/search';
import type { Parts, Some } from './parts';
import { proberOf } from './settings';

type Methods =
  | 'search'
  | 'quickSearch'
  | 'suggestQuestions'
  | 'evaluate'
  | 'ask'
  | 'send'
  | 'listChats'
  | 'readChat'
  | 'renameChat'
  | 'deleteChat'
  | 'restoreChat';

export function questionHandlers(parts: Parts): Some<Methods> {
  const { userData, models, libraries } = parts;
  const context = { models, preferences: userData.preferences, probe: proberOf(parts) };
  const askLibrary = (params: Params<'ask'>, call: Call<Answer>): Promise<Answer> =>
    libraries.with(params.folder, (library) => ask({ ...context, library }, params, call));
  const chats = createChats(userData.chats, askLibrary);

  return {
    search: (params) =>
      libraries.with(params.folder, async (library) => ({
        hits: hitsOf((await find(library, models, params)).candidates, params.limit),
      })),
    quickSearch: (params) =>
      libraries.with(params.folder, (library) => models.first(() => quickSearch(library, { ...params, history: [] }))),
    suggestQuestions: ({ folder }) => libraries.with(folder, ({ index }) => suggestQuestions(index, new Date())),
    evaluate: (params, call) =>
      libraries.with(params.folder, (library) => evaluate({ ...context, library }, params, call)),
    ask: askLibrary,

    send: (params, call) => chats.send(params, call),
    listChats: ({ folder, text }) => userData.chats.list(folder, text),
    readChat: ({ chatId }) => chats.read(chatId),
    renameChat: ({ chatId, title }) => userData.chats.rename(chatId, title),
    deleteChat: ({ chatId }) => chats.remove(chatId),
    restoreChat: ({ chatId }) => chats.restore(chatId),
  };
}
