import path from 'node:path';
import { dayOf } from '../../text/days';
import type { SettingReplies } from '../../../../shared/contract/settings';
import { FootnoteError } from '../../../../shared/errors';
import { buildPrompt } from '../../answer/prompt';
import { windowFor } from '../../answer/write';
import { EMBEDDERS, ENGLISH_EMBEDDER } from '../../models/catalog';
import { downloadBytes, seemsInstalled } from '../../models/install';
import { ollamaUrl } from '../../models/ollama/address';
import { preload } from '../../models/ollama/chat';
import { checkServer } from '../../models/ollama/check-server';
import { pullModel } from '../../models/ollama/pull';
import { isInstalled } from '../../models/ollama/this-machine';
import type { AskContext } from '../ask';
import { checkIndex, checkWatches } from '../doctor/folders';
import { checkDisk, checkModels, checkOllama, OPTIONAL_MODELS } from '../doctor/machine';
import { resolveFolder } from '../open-folders';
import type { Parts, Some } from './parts';

export function serverCheckerOf({ config, userData: { preferences } }: Parts): AskContext['checkServer'] {
  return async (model, signal) => {
    const { ollamaHost, chatModel } = preferences.settings();
    const address = config.ollamaHost || ollamaHost;
    const consents = preferences.consents();
    // A command has nobody to ask, so there the variable is the consent.
    const isServerAllowed = consents.includes(address) || (config.mode !== 'session' && Boolean(config.ollamaHost));
    const isAllowed = (destination: string): boolean =>
      consents.includes(destination) || (isServerAllowed && destination === ollamaUrl(address));
    const isKnown = (host: string): boolean => isInstalled(config.ollamaPlaces) || preferences.unseenOllama() === host;
    const wanted = model || config.ollamaModel || chatModel;
    const server = await checkServer({ address, wanted, isAllowed, isInstalled: isKnown }, signal);
    const hasAnswered = server.status === 'ready' || server.status === 'no-model';
    if (hasAnswered && !isKnown(server.host)) preferences.setUnseenOllama(server.host);
    return server;
  };
}

export function settingHandlers(parts: Parts): Some<keyof SettingReplies> {
  const {
    config,
    userData: { preferences },
    models,
    folders,
    feed,
  } = parts;
  const checkChosenServer = serverCheckerOf(parts);
  function setConsent(destination: string, isGiven: boolean): void {
    preferences.setConsent(destination, isGiven);
    feed.changed();
  }

  return {
    watchState: (_, call) => feed.watch(call),
    updateSettings(changes) {
      if (changes.ollamaHost) ollamaUrl(changes.ollamaHost);
      preferences.updateSettings(changes);
      models.keepOnly(folders.all().flatMap((opened) => opened.neededModels()));
      for (const opened of folders.all()) if (!opened.sync.followRules()) opened.sync.indexer.update(['']);
      feed.changed();
    },
    checkChatServer: (_, { signal }) => checkChosenServer(undefined, signal),
    async pullChatModel(_, call) {
      const { host, offer, advice } = await checkChosenServer(undefined, call.signal);
      if (offer) await pullModel(host, offer.name, call);
      else if (advice) throw new FootnoteError('unavailable', advice);
    },
    async warmUp(_, { signal }) {
      const { model, destination } = await checkChosenServer(undefined, signal);
      // A model elsewhere may charge for each request.
      if (!model || destination) return;
      const opening = buildPrompt({ question: '', history: [], today: dayOf(new Date()) }, []);
      await preload(model, opening, windowFor(model, preferences.settings().promptBudget), signal);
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
        overrides: { ollamaHost: config.ollamaHost || undefined, chatModel: config.ollamaModel || undefined },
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
        checkOllama(await checkChosenServer(undefined, signal)),
        ...paths.map((folder) => checkIndex(config.dataFolder, folder)),
        ...checkWatches(paths),
      ];
    },
  };
}
