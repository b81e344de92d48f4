import type { Answer } from '../../shared/answer';
import type { CheckedApi, Params } from '../../shared/contract';
import type { Call, Handlers } from '../../shared/rpc';
import type { EngineState } from '../../shared/state';
import { ask } from './answer/ask';
import type { AskContext } from './answer/look-up';
import { probeChatServer } from './answer/chat-server';
import { locate } from './answer/locate';
import { ollamaUrl } from './answer/ollama-host';
import { createChats } from './chats';
import type { EngineConfig } from './config';
import { evaluate } from './evaluation/evaluate';
import { currentText } from './library/current-text';
import { resolveFolder, type Libraries } from './library/libraries';
import type { Models } from './models/models';
import { relatedNotes } from './search/related';
import { find, hitsOf } from './search/search';
import type { StateFeed } from './state-feed';
import type { UserData } from './store/user-data';

export interface Parts {
  config: EngineConfig;
  userData: UserData;
  models: Models;
  libraries: Libraries;
  feed: StateFeed<EngineState>;
}

/** Each method of the contract, in terms of the engine's parts. */
export function createHandlers({ config, userData, models, libraries, feed }: Parts): Handlers<CheckedApi> {
  const { preferences } = userData;

  const probe: AskContext['probe'] = (model, signal) => {
    const { ollamaHost, chatModel } = preferences.settings();
    return probeChatServer(config.ollamaHost || ollamaHost, model || config.ollamaModel || chatModel, signal);
  };
  const askLibrary = (params: Params<'ask'>, call: Call<Answer>): Promise<Answer> =>
    libraries.with(params.folder, (library) => ask({ library, models, preferences, probe }, params, call));
  const chats = createChats(userData.chats, askLibrary);

  function select(folder: string): string {
    libraries.open(folder);
    if (config.mode === 'session') preferences.useFolder(folder);
    feed.changed();
    return folder;
  }

  return {
    watchState: (_, call) => feed.watch(call),
    openFolder: ({ path }) => select(resolveFolder(path)),
    openSample: () => select(resolveFolder(config.sampleFolder)),
    selectFolder: ({ folder }) => void select(libraries.get(folder).state().folder),
    index: ({ folder }) =>
      libraries.with(folder, async (library) => {
        await library.complete();
        const { index, indexer } = library;
        const counts = {
          notes: index.notes.count().notes,
          passages: index.passages.count(),
          embedded: indexer.embedded(),
        };
        return { ...counts, problems: index.notes.problems(), notices: library.notices() };
      }),
    listProblems: ({ folder }) => libraries.with(folder, ({ index }) => index.notes.problems()),
    readNote: ({ folder, path }) =>
      libraries.with(folder, async (library) => ({ text: await currentText(library, path) })),
    locate: ({ folder, citation }) => libraries.with(folder, (library) => locate(library, citation)),
    search: (params) =>
      libraries.with(params.folder, async (library) => ({
        hits: hitsOf((await find(library, models, params)).candidates, params.limit),
      })),
    related: ({ folder, path }) =>
      libraries.with(folder, async (library) => {
        await currentText(library, path);
        return relatedNotes(library, path);
      }),
    evaluate: (params, call) =>
      libraries.with(params.folder, (library) => evaluate({ library, models, preferences, probe }, params, call)),
    ask: askLibrary,
    send: (params, call) => chats.send(params, call),
    listChats: ({ folder }) => userData.chats.list(folder),
    readChat: ({ chatId }) => chats.read(chatId),
    deleteChat: ({ chatId }) => userData.chats.remove(chatId),
    updateSettings(changes) {
      if (changes.ollamaHost) ollamaUrl(changes.ollamaHost);
      preferences.updateSettings(changes);
      for (const library of libraries.all()) library.indexer.update(['']);
      feed.changed();
    },
    async checkChatServer(_, { signal }) {
      const { host, models: names, chosen, advice } = await probe(undefined, signal);
      return { host, models: names, chosen, advice };
    },
    retryModels: () => models.retry(),
  };
}
