import { FootnoteError } from '../../../shared/errors';
import type { AskContext } from '../answer/look-up';
import { buildPrompt } from '../answer/prompt';
import { windowFor } from '../answer/write';
import { ollamaUrl } from '../ollama/address';
import { preload } from '../ollama/chat';
import { probeChatServer } from '../ollama/probe';
import { pullModel } from '../ollama/pull';
import type { Parts, Some } from './parts';

type Methods =
  | 'watchState'
  | 'updateSettings'
  | 'checkChatServer'
  | 'pullChatModel'
  | 'warmUp'
  | 'giveConsent'
  | 'withdrawConsent'
  | 'retryModels';

export function proberOf({ config, userData: { preferences } }: Parts): AskContext['probe'] {
  return (model, signal) => {
    const { ollamaHost, chatModel } = preferences.settings();
    const address = config.ollamaHost || ollamaHost;
    // A command has nobody to ask, so there naming a server is the consent.
    const isAllowed = (destination: string): boolean =>
      preferences.consents().includes(destination) || (config.mode === 'command' && destination === ollamaUrl(address));
    return probeChatServer(
      { address, wanted: model || config.ollamaModel || chatModel, isAllowed, places: config.ollamaPlaces },
      signal,
    );
  };
}

export function settingHandlers(parts: Parts): Some<Methods> {
  const {
    userData: { preferences },
    models,
    libraries,
    feed,
  } = parts;
  const probe = proberOf(parts);
  function setConsent(destination: string, isGiven: boolean): void {
    preferences.setConsent(destination, isGiven);
    feed.changed();
  }

  return {
    watchState: (_, call) => feed.watch(call),
    updateSettings(changes) {
      if (changes.ollamaHost) ollamaUrl(changes.ollamaHost);
      preferences.updateSettings(changes);
      for (const library of libraries.all()) library.indexer.update(['']);
      feed.changed();
    },
    checkChatServer: (_, { signal }) => probe(undefined, signal),
    async pullChatModel(_, call) {
      const { host, offer, advice } = await probe(undefined, call.signal);
      if (offer) await pullModel(host, offer.name, call);
      else if (advice) throw new FootnoteError('unavailable', advice);
    },
    async warmUp(_, { signal }) {
      const { model, destination } = await probe(undefined, signal);
      // A model elsewhere may charge for each request.
      if (!model || destination) return;
      await preload(model, buildPrompt('', [], []), windowFor(model, preferences.settings().promptBudget), signal);
    },
    giveConsent: ({ destination }) => setConsent(destination, true),
    withdrawConsent: ({ destination }) => setConsent(destination, false),
    retryModels: () => models.retry(),
  };
}
