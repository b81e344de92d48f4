import type { Ollama, ShowResponse } from 'ollama';
import { toFootnoteError } from '../../../../shared/errors';
import type { ChatServerState } from '../../../../shared/state';
import { isThisMachine, ollamaUrl } from './address';
import type { ChatModel } from './chat';
import { clientFor } from './client';
import { explainFailure, hanging } from './server-faults';
import { modelToSuggest } from './this-machine';

export type ChatServer = ChatServerState & { model?: ChatModel };

export interface Choice {
  address: string;
  /** Empty means that Footnote chooses, among local models only. */
  wanted: string;
  /** Whether notes may go to this place off the machine. */
  isAllowed: (destination: string) => boolean;
  /** Whether this machine is known to have Ollama, running or not. */
  isInstalled: (host: string) => boolean;
}

type Listed = { name: string; digest?: string; remote_host?: string };
type Description = Pick<ShowResponse, 'capabilities' | 'model_info'>;

const PREFERRED_MODEL = 'qwen2.5:7b';
// Listing models is instant on a server that works.
const CHECK_TIMEOUT_MS = 5000;
// Ollama's own default, for a model that does not say.
const USUAL_CONTEXT_LENGTH = 4096;

const withTag = (name: string): string => (name.includes(':') ? name : `${name}:latest`).toLowerCase();

/** Where Ollama would send this model's prompts, if it does not run the model itself. */
function destinationOf({ name, remote_host: host }: Listed): string | undefined {
  return host || /[:-]cloud$/i.test(name) ? `${name} at ${host || 'ollama.com'}` : undefined;
}

// The window asks every few seconds, and Ollama reads a model's file each time that it describes it.
const descriptions = new Map<string, Description>();

async function show(client: Ollama, { name, digest }: Listed): Promise<Description> {
  const known = descriptions.get(digest ?? '');
  if (known) return known;
  const { capabilities, model_info } = await client.show({ model: name });
  if (digest) descriptions.set(digest, { capabilities, model_info });
  return { capabilities, model_info };
}

async function describe(client: Ollama, host: string, listed: Listed): Promise<ChatModel[]> {
  const { name } = listed;
  // One broken model must not hide the others. Asking about a remote one could already reach its host.
  const shown = destinationOf(listed) ? undefined : await show(client, listed).catch(() => undefined);
  if (shown?.capabilities && !shown.capabilities.includes('completion')) return [];
  const length = Object.entries(shown?.model_info ?? {}).find(([key]) => /^[^.]+\.context_length$/.test(key))?.[1];
  return [
    {
      host,
      name,
      contextLength: Number(length) || USUAL_CONTEXT_LENGTH,
      thinks: shown?.capabilities?.includes('thinking') ?? false,
    },
  ];
}

function needsConsent(host: string, destination: string): ChatServer {
  const advice = `Your notes would be sent to another machine: ${destination}. Allow that in the app, or choose a local model.`;
  return { host, status: 'needs-consent', models: [], destination, advice };
}

async function chooseModel(host: string, { wanted, isAllowed }: Choice, signal: AbortSignal): Promise<ChatServer> {
  const client = clientFor(host, signal);
  const installed: Listed[] = (await client.list()).models;
  const usable = (await Promise.all(installed.map((listed) => describe(client, host, listed)))).flat();
  const listingOf = (name: string): Listed | undefined => installed.find((it) => withTag(it.name) === withTag(name));
  const remoteOf = (name: string): string | undefined => destinationOf(listingOf(name) ?? { name });
  const models = usable.map(({ name }) => ({ name, isRemote: remoteOf(name) !== undefined }));

  const remote = wanted ? remoteOf(wanted) : undefined;
  if (remote && !isAllowed(remote)) return { ...needsConsent(host, remote), models };
  const eligible = usable.filter(({ name }) => wanted || !remoteOf(name));
  const model =
    eligible.find(({ name }) => withTag(name) === withTag(wanted || PREFERRED_MODEL)) ??
    (wanted ? undefined : eligible[0]);
  const state = { host, models, destination: remote ?? (isThisMachine(host) ? undefined : host) };
  if (model) return { ...state, status: 'ready', chosen: model.name, model };
  if (wanted && listingOf(wanted))
    return {
      ...state,
      status: 'no-model',
      advice: `${wanted} is not a chat model. Choose another for written answers.`,
    };
  const offer = wanted ? { name: wanted } : modelToSuggest();
  const lack = wanted ? `Ollama does not have ${wanted}` : 'Ollama has no local chat model';
  return {
    ...state,
    status: 'no-model',
    offer,
    advice: `${lack}. For written answers, run: ollama pull ${offer.name}`,
  };
}

/** Finds the chat model to use, or says what to do to get one. A server elsewhere is not even asked without consent. */
export async function checkServer(choice: Choice, signal: AbortSignal): Promise<ChatServer> {
  const timeout = AbortSignal.timeout(CHECK_TIMEOUT_MS);
  let host: string | undefined;
  try {
    host = ollamaUrl(choice.address);
    return isThisMachine(host) || choice.isAllowed(host)
      ? await chooseModel(host, choice, AbortSignal.any([signal, timeout]))
      : needsConsent(host, host);
  } catch (error) {
    if (!host) return { host: choice.address, models: [], status: 'unusable', advice: toFootnoteError(error).message };
    const fault = timeout.aborted ? hanging(host) : explainFailure(error, host, choice.isInstalled(host));
    return { host, models: [], ...fault };
  }
}
