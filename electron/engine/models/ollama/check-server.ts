import type { Ollama, ShowResponse } from 'ollama';
import { toFootnoteError } from '../../../../shared/errors';
import type { ChatModel, ChatServer } from '../chat/chat-model';
import { CHECK_TIMEOUT_MS, needsConsent, type Choice } from '../chat/choice';
import { isThisMachine, ollamaUrl } from './address';
import { ollamaModel } from './chat';
import { clientFor } from './client';
import { explainFailure, hanging } from './server-faults';
import { modelToSuggest } from './this-machine';

export interface OllamaChoice extends Choice {
  /** Whether this machine is known to have Ollama, running or not. */
  isInstalled: (host: string) => boolean;
}

type Listed = { name: string; digest?: string; remote_host?: string };
type Description = Pick<ShowResponse, 'capabilities' | 'model_info'>;

// Those that Footnote suggests, and the one that it used to.
const PREFERRED_MODELS = ['qwen3:8b', 'qwen3:4b-instruct-2507-q4_K_M', 'qwen2.5:7b'];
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
  // Its key begins with the model's architecture.
  const [key, length] =
    Object.entries(shown?.model_info ?? {}).find(([it]) => /^[^.]+\.context_length$/.test(it)) ?? [];
  const contextLength = Number(length) || USUAL_CONTEXT_LENGTH;
  const thinks = shown?.capabilities?.includes('thinking') ?? false;
  return [ollamaModel(host, { name, contextLength, thinks, architecture: key?.split('.')[0] })];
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
  const named = (it: string): ChatModel | undefined => eligible.find(({ name }) => withTag(name) === withTag(it));
  const model = wanted ? named(wanted) : (PREFERRED_MODELS.map(named).find(Boolean) ?? eligible[0]);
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
export async function checkServer(choice: OllamaChoice, signal: AbortSignal): Promise<ChatServer> {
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
