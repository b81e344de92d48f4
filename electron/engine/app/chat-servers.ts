// Decides which server gets a question: the one that was chosen, unless the notes must stay on this machine.
import { FootnoteError, toFootnoteError } from '../../../shared/errors';
import type { EngineConfig } from '../base/config';
import type { ChatServer } from '../models/chat/chat-model';
import { ollamaUrl } from '../models/ollama/address';
import { checkServer as checkOllama } from '../models/ollama/check-server';
import { isInstalled } from '../models/ollama/this-machine';
import { checkOpenAiServer } from '../models/openai/check-server';
import { baseUrlOf } from '../models/openai/client';
import type { Preferences } from '../store/preferences';

export interface Wanted {
  /** Comes before the variables and the settings. */
  model?: string;
  /** Whether the notes must not leave this machine. */
  staysLocal?: boolean;
}

export interface ChatServers {
  find(wanted: Wanted, signal: AbortSignal): Promise<ChatServer>;
  /** Keeps a key in memory, for the host of this address alone. An empty one takes it away. */
  holdKey(address: string, key: string): void;
}

type IsAllowed = (destination: string) => boolean;

const STAYS_LOCAL = 'These notes never leave this machine, so the chosen model was not asked.';

const originOf = (address: string): string => new URL(baseUrlOf(address)).origin;

export function createChatServers(config: EngineConfig, preferences: Preferences): ChatServers {
  // A command has nobody to ask, so there a variable is the consent.
  const variablesAreConsent = config.mode !== 'session';
  const keys = new Map<string, string>();
  // The variable's key belongs to the server that was chosen at the start, and follows no later change of address.
  const firstAddress = config.chatUrl || preferences.settings().chatUrl;

  function keyFor(base: string): string | undefined {
    const isForFirst = firstAddress !== '' && originOf(firstAddress) === originOf(base);
    const key = ((isForFirst && config.chatKey) || keys.get(originOf(base)))?.trim();
    if (key && !/^[!-~]+$/.test(key))
      throw new FootnoteError('bad-request', 'The key has a space or another sign that no key has. Copy it again.');
    return key;
  }

  async function findOllama(
    address: string,
    wanted: string,
    isAllowed: IsAllowed,
    signal: AbortSignal,
  ): Promise<ChatServer> {
    const isKnown = (host: string): boolean => isInstalled(config.ollamaPlaces) || preferences.unseenOllama() === host;
    const server = await checkOllama({ address, wanted, isAllowed, isInstalled: isKnown }, signal);
    const hasAnswered = server.status === 'ready' || server.status === 'no-model';
    if (hasAnswered && !isKnown(server.host)) preferences.setUnseenOllama(server.host);
    return server;
  }

  function findUsualOllama(model: string | undefined, mayLeave: boolean, signal: AbortSignal): Promise<ChatServer> {
    const { ollamaHost, chatModel } = preferences.settings();
    const address = config.ollamaHost || ollamaHost;
    const consents = preferences.consents();
    const isServerAllowed = consents.includes(address) || (variablesAreConsent && Boolean(config.ollamaHost));
    const isAllowed = (destination: string): boolean =>
      mayLeave && (consents.includes(destination) || (isServerAllowed && destination === ollamaUrl(address)));
    return findOllama(address, model ?? (config.ollamaModel || chatModel), isAllowed, signal);
  }

  async function findCompatible(
    address: string,
    model: string | undefined,
    mayLeave: boolean,
    signal: AbortSignal,
  ): Promise<ChatServer> {
    const { chatUrl, serverModel, serverContext, serverRunsHere } = preferences.settings();
    // What was set for one server says nothing of another.
    const isSaved = chatUrl !== '' && baseUrlOf(chatUrl) === baseUrlOf(address);
    const base = baseUrlOf(address);
    const wanted = model ?? (isSaved ? serverModel : '');
    const isServerAllowed = preferences.consents().includes(base) || (variablesAreConsent && Boolean(config.chatUrl));
    const choice = { address: base, wanted, key: keyFor(base), contextSize: isSaved ? serverContext : 0 };
    const server = await checkOpenAiServer({ ...choice, isAllowed: () => mayLeave && isServerAllowed }, signal);
    if (server !== 'ollama')
      return { ...server, isCompatible: true, mayPassOn: server.mayPassOn && !(isSaved && serverRunsHere) };

    const { origin } = new URL(base);
    const isAllowed = (destination: string): boolean =>
      mayLeave && (destination === ollamaUrl(origin) || preferences.consents().includes(destination));
    return findOllama(origin, wanted, isAllowed, signal);
  }

  async function findChosen(model: string | undefined, mayLeave: boolean, signal: AbortSignal): Promise<ChatServer> {
    // A script that names its Ollama keeps getting that, whatever is later chosen in the app.
    const saved = variablesAreConsent && config.ollamaHost ? '' : preferences.settings().chatUrl;
    const address = config.chatUrl || saved;
    if (address === '') return findUsualOllama(model, mayLeave, signal);
    return findCompatible(address, model, mayLeave, signal).catch((error: unknown) => {
      return { host: '', isCompatible: true, models: [], status: 'unusable', advice: toFootnoteError(error).message };
    });
  }

  return {
    async find({ model, staysLocal = false }, signal) {
      const chosen = await findChosen(model || undefined, !staysLocal, signal);
      if (!staysLocal || !(chosen.status === 'needs-consent' || chosen.mayPassOn)) return chosen;
      // Asked for no model by name, Ollama gives one that runs here.
      for (const name of [undefined, '']) {
        const local = await findUsualOllama(name, false, signal);
        if (local.model) return local;
      }
      const doubt = chosen.mayPassOn ? ' If its server runs it here, say so in Settings.' : '';
      return {
        ...chosen,
        status: 'no-model',
        chosen: undefined,
        model: undefined,
        destination: undefined,
        advice: STAYS_LOCAL + doubt,
      };
    },
    holdKey(address, key) {
      if (key === '') keys.delete(originOf(address));
      else keys.set(originOf(address), key);
    },
  };
}
