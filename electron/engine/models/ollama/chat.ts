import type { ChatRequest } from 'ollama';
import { FootnoteError } from '../../../../shared/errors';
import { clientFor, StatusError } from './client';

export interface ChatMessage {
  role: 'system' | 'user' | 'assistant';
  content: string;
}

export interface ChatModel {
  host: string;
  name: string;
  /** The most tokens that the model can take. */
  contextLength: number;
  /** Such a model may reason aloud although it was told not to. */
  thinks: boolean;
}

export type Piece =
  { kind: 'text'; text: string } | { kind: 'done'; cutShort: boolean; promptTokens?: number; answerTokens?: number };

interface ChatOptions {
  window: number;
  answerTokens: number;
  /** A JSON schema for the reply. */
  format?: object;
  stallMs?: number;
}

// Reading a prompt can take a CPU minutes, but once a model writes, even a slow one gives a token every few seconds.
const STALL_MS = 60_000;

/** Whether the server refused the request itself, as it does a prompt that does not fit. */
export function isRejection(error: unknown): boolean {
  return error instanceof StatusError && error.status === 400;
}

/** Fails if the model has begun to write and then says nothing for `stallMs`. */
export async function* streamChat(
  model: ChatModel,
  messages: ChatMessage[],
  { window, answerTokens, format, stallMs = STALL_MS }: ChatOptions,
  signal: AbortSignal,
): AsyncGenerator<Piece> {
  const finished = new AbortController();
  // Without these two, Ollama silently drops the start of a prompt that does not fit.
  const request: ChatRequest & { stream: true; truncate: false; shift: false } = {
    model: model.name,
    messages,
    format,
    stream: true,
    think: false,
    truncate: false,
    shift: false,
    options: { temperature: 0, num_ctx: window, num_predict: answerTokens },
  };
  let stall: NodeJS.Timeout | undefined;
  try {
    for await (const part of await clientFor(model.host, AbortSignal.any([signal, finished.signal])).chat(request)) {
      clearTimeout(stall);
      stall = setTimeout(() => finished.abort(), stallMs);
      if (part.message?.content) yield { kind: 'text', text: part.message.content };
      if (part.done)
        yield {
          kind: 'done',
          cutShort: part.done_reason === 'length',
          promptTokens: part.prompt_eval_count,
          answerTokens: part.eval_count,
        };
    }
  } catch (error) {
    if (!finished.signal.aborted) throw error;
    const advice = 'Try again, and restart Ollama if it keeps happening.';
    throw new FootnoteError('model-unavailable', `It wrote nothing more for ${stallMs / 1000} seconds. ${advice}`);
  } finally {
    clearTimeout(stall);
    finished.abort();
  }
}

/** Has the model load and read the start that every prompt shares, which Ollama then keeps. */
export async function preload(
  model: ChatModel,
  opening: ChatMessage[],
  window: number,
  signal: AbortSignal,
): Promise<void> {
  const options = { temperature: 0, num_ctx: window, num_predict: 1 };
  await clientFor(model.host, signal).chat({ model: model.name, messages: opening, think: false, options });
}
