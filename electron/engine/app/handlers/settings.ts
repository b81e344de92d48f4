import path from 'node:path';
import { dayOf } from '../../text/days';
import type { SettingReplies } from '../../../../shared/contract/settings';
import { FootnoteError } from '../../../../shared/errors';
import { buildPrompt } from '../../answer/prompt';
import { windowFor } from '../../answer/write';
import { EMBEDDERS, ENGLISH_EMBEDDER } from '../../models/catalog';
import { downloadBytes, seemsInstalled } from '../../models/install';
import { ollamaUrl } from '../../models/ollama/address';
import { pullModel } from '../../models/ollama/pull';
import { instructionsFor } from '../ask';
import { testServer } from '../test-server';
import { checkChats } from '../doctor/chats';
import { checkIndex, checkWatches } from '../doctor/folders';
import { checkDisk, checkModels, checkChatModel, OPTIONAL_MODELS } from '../doctor/machine';
import { resolveFolder } from '../open-folders';
import type { Parts, Some } from './parts';
import { baseUrlOf } from '../../models/openai/client';

export function settingHandlers(parts: Parts): Some<keyof SettingReplies> {
  const {
    config,
    userData: { preferences },
    models,
    folders,
    servers,
    feed,
  } = parts;
  function setConsent(destination: string, isGiven: boolean): void {
    preferences.setConsent(destination, isGiven);
    feed.changed();
  }

  return {
    watchState: (_, call) => feed.watch(call),
    updateSettings(changes) {
      if (changes.ollamaHost) ollamaUrl(changes.ollamaHost);
      const before = preferences.settings();
      const isOtherServer = changes.chatUrl !== undefined && changes.chatUrl !== before.chatUrl;
      if (changes.chatUrl) baseUrlOf(changes.chatUrl);
      // The user's word that a server runs its model here does not pass to the next server.
      preferences.updateSettings({
        ...changes,
        serverRunsHere: changes.serverRunsHere ?? (isOtherServer ? false : undefined),
      });
      models.keepOnly(folders.all().flatMap((opened) => opened.neededModels()));
      for (const opened of folders.all()) if (!opened.sync.followRules()) opened.sync.indexer.update(['']);
      feed.changed();
    },
    async checkChatServer(_, { signal }) {
      // The model is the engine's own, and no message could carry it.
      return { ...(await servers.find({}, signal)), model: undefined };
    },
    testChatServer: async (_, { signal }) =>
      testServer(await servers.find({}, signal), preferences.settings().promptBudget, signal),
    holdKey: ({ address, key }) => servers.holdKey(address, key),
    async pullChatModel(_, call) {
      const { host, offer, advice } = await servers.find({}, call.signal);
      if (offer) await pullModel(host, offer.name, call);
      else if (advice) throw new FootnoteError('unavailable', advice);
    },
    async warmUp({ folder }, { signal }) {
      models.wake();
      const asked = folder === undefined ? [] : [folder];
      const staysLocal = asked.some((it) => preferences.rules.holdsLocalNotes(it));
      const { model, destination } = await servers.find({ staysLocal }, signal);
      // A model elsewhere may charge for each request.
      if (!model || destination) return;
      const instructions = instructionsFor(asked, preferences);
      const opening = buildPrompt({ question: '', history: [], today: dayOf(new Date()), instructions }, []);
      await model.preload?.(opening, windowFor(model, preferences.settings().promptBudget), signal);
    },
    giveConsent: ({ destination }) => setConsent(destination, true),
    withdrawConsent: ({ destination }) => setConsent(destination, false),
    retryModels: ({ name }) => models.retry(name),
    cancelDownload: ({ name }) => models.cancel(name),
    describeSettings() {
      const absent = Object.values(EMBEDDERS).filter(
        (spec) => !seemsInstalled(spec, path.join(config.modelsFolder, spec.repository)),
      );
      return {
        overrides: {
          ollamaHost: config.ollamaHost || undefined,
          chatModel: config.ollamaModel || undefined,
          chatUrl: config.chatUrl?.replace(/\/\/[^/]*@|\?.*/g, '…') || undefined,
        },
        downloadBytes: Object.fromEntries(absent.map((spec) => [spec.name, downloadBytes(spec)])),
      };
    },
    async diagnose({ path: given }, { signal }) {
      const { embedder, optionalModels } = preferences.settings();
      const paths = given === undefined ? preferences.folders() : [resolveFolder(given)];
      const chosen = [
        embedder === 'auto' ? ENGLISH_EMBEDDER : EMBEDDERS[embedder],
        ...(optionalModels ? OPTIONAL_MODELS : []),
      ];
      return [
        checkDisk(config.dataFolder),
        ...(await checkModels(chosen, config)),
        checkChatModel(await servers.find({}, signal)),
        ...paths.map((folder) => checkIndex(config.dataFolder, folder)),
        ...checkWatches(paths),
        checkChats(config.dataFolder),
      ];
    },
  };
}
