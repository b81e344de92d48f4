import type { Answer } from '../../shared/answer';
import type { CheckedApi, Params } from '../../shared/contract';
import { FootnoteError } from '../../shared/errors';
import type { Call, Handlers } from '../../shared/rpc';
import type { EngineState } from '../../shared/state';
import { ask, type AskContext } from './answer/ask';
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
    ask({ library: libraries.get(params.folder), models, preferences, probe }, params, call);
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
    async index({ folder }) {
      const library = libraries.get(folder);
      // What the notes hold decides which models are needed, and a model that arrives brings more to index.
      do {
        await models.settled();
        await library.indexer.settled();
      } while (models.states().some(({ status }) => status.kind === 'preparing' || status.kind === 'downloading'));
      const { notes, activity } = library.state();
      if (activity.kind === 'offline') throw new FootnoteError('unreadable', activity.reason);
      const { index, indexer } = library;
      return {
        notes,
        passages: index.passages.count(),
        embedded: indexer.embedded(),
        problems: index.notes.problems(),
        notices: library.notices(),
      };
    },
    listProblems: ({ folder }) => libraries.get(folder).index.notes.problems(),
    readNote: async ({ folder, path }) => ({ text: await currentText(libraries.get(folder), path) }),
    locate: ({ folder, citation }) => locate(libraries.get(folder), citation),
    async search(params) {
      const { candidates } = await find(libraries.get(params.folder), models, params);
      return { hits: hitsOf(candidates, params.limit) };
    },
    async related({ folder, path }) {
      await currentText(libraries.get(folder), path);
      return relatedNotes(libraries.get(folder), path);
    },
    evaluate: (params, call) => evaluate({ library: libraries.get(params.folder), models, preferences }, params, call),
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
