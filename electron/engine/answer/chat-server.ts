import { Ollama, type ChatRequest } from 'ollama';
import { messageOf } from '../../../shared/errors';
import type { ChatServerState } from '../../../shared/state';
import { ollamaUrl } from './ollama-host';
import type { ChatMessage } from './prompt';

export interface ChatModel {
  host: string;
  name: string;
  /** The most tokens that the model can take. */
  contextLength: number;
  /** Such a model may reason aloud although it was told not to. */
  thinks: boolean;
}

export type ChatServer = ChatServerState & { model?: ChatModel };

export type Piece =
  { kind: 'text'; text: string } | { kind: 'done'; cutShort: boolean; promptTokens?: number; answerTokens?: number };

const SUGGESTED_MODEL = 'qwen2.5:7b';
// Listing models is instant on a server that works.
const PROBE_TIMEOUT_MS = 5000;
// Ollama's own default, for a model that does not say.
const USUAL_CONTEXT_LENGTH = 4096;

/** The client's own abort() does nothing before the first token, so the signal goes into fetch. */
function clientFor(host: string, signal: AbortSignal): Ollama {
  // A redirect could carry the notes to a server that the user did not choose.
  return new Ollama({ host, fetch: (input, init) => fetch(input, { ...init, signal, redirect: 'error' }) });
}

const withTag = (name: string): string => (name.includes(':') ? name : `${name}:latest`).toLowerCase();

function isRemote(model: { name: string; remote_host?: string }): boolean {
  return Boolean(model.remote_host) || /[:-]cloud$/i.test(model.name);
}

async function describe(client: Ollama, host: string, name: string): Promise<ChatModel[]> {
  // One broken model must not hide the others.
  const shown = await client.show({ model: name }).catch(() => undefined);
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

/** Finds the chat model to use, or says what to do to get one. `wanted` may be empty. */
export async function probeChatServer(address: string, wanted: string, signal: AbortSignal): Promise<ChatServer> {
  let host = address;
  try {
    host = ollamaUrl(address);
    const client = clientFor(host, AbortSignal.any([signal, AbortSignal.timeout(PROBE_TIMEOUT_MS)]));
    const installed = (await client.list()).models;
    const local = installed.filter((model) => !isRemote(model));
    const usable = (await Promise.all(local.map(({ name }) => describe(client, host, name)))).flat();
    const isWanted = ({ name }: { name: string }): boolean => withTag(name) === withTag(wanted || SUGGESTED_MODEL);
    const model = usable.find(isWanted) ?? (wanted ? undefined : usable[0]);
    const state = { host, models: usable.map(({ name }) => name) };
    if (model) return { ...state, chosen: model.name, model };
    return { ...state, advice: adviceOn(wanted, installed.find(isWanted)) };
  } catch (error) {
    const advice =
      `Ollama is not answering at ${host} (${messageOf(error)}). For written answers, install it from ollama.com, ` +
      `start it, and run: ollama pull ${SUGGESTED_MODEL}`;
    return { host, models: [], advice };
  }
}

function adviceOn(wanted: string, installed: { name: string } | undefined): string {
  if (!wanted) return `Ollama has no local chat model. For written answers, run: ollama pull ${SUGGESTED_MODEL}`;
  if (isRemote(installed ?? { name: wanted })) {
    return `${wanted} runs on another machine, and your notes would be sent there. Choose a local model.`;
  }
  if (installed) return `${wanted} is not a chat model. Choose another for written answers.`;
  return `Ollama does not have ${wanted}. For written answers, run: ollama pull ${wanted}`;
}

/** Whether the server refused the request itself, as it does a prompt that does not fit. */
export function isRejection(error: unknown): boolean {
  return error instanceof Error && 'status_code' in error && error.status_code === 400;
}

export async function* streamChat(
  model: ChatModel,
  messages: ChatMessage[],
  limits: { window: number; answerTokens: number },
  signal: AbortSignal,
): AsyncGenerator<Piece> {
  const finished = new AbortController();
  // Without these two, Ollama silently drops the start of a prompt that does not fit.
  const request: ChatRequest & { stream: true; truncate: false; shift: false } = {
    model: model.name,
    messages,
    stream: true,
    think: false,
    truncate: false,
    shift: false,
    options: { temperature: 0, num_ctx: limits.window, num_predict: limits.answerTokens },
  };
  try {
    for await (const part of await clientFor(model.host, AbortSignal.any([signal, finished.signal])).chat(request)) {
      if (part.message?.content) yield { kind: 'text', text: part.message.content };
      if (part.done)
        yield {
          kind: 'done',
          cutShort: part.done_reason === 'length',
          promptTokens: part.prompt_eval_count,
          answerTokens: part.eval_count,
        };
    }
  } finally {
    finished.abort();
  }
}
