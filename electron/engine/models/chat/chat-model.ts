import { FootnoteError } from '../../../../shared/errors';
import type { ChatServerState } from '../../../../shared/state';

export interface ChatMessage {
  role: 'system' | 'user' | 'assistant';
  content: string;
}

/** A text is empty while the model is only reasoning. */
export type Piece =
  { kind: 'text'; text: string } | { kind: 'done'; cutShort: boolean; promptTokens?: number; answerTokens?: number };

export interface ChatOptions {
  window: number;
  answerTokens: number;
  /** A JSON schema for the reply. */
  format?: object;
}

/** A model on any kind of server. It keeps its address and key to itself. */
export interface ChatModel {
  name: string;
  /** The most tokens that the model can take. */
  contextLength: number;
  /** Such a model may reason aloud although it was told not to. */
  thinks: boolean;
  /** The program that serves it, as messages call it. */
  server: string;
  /** It throws only a `FootnoteError`, which says what to do. */
  stream(messages: ChatMessage[], options: ChatOptions, signal: AbortSignal): AsyncGenerator<Piece>;
  /** Has the model load and read the start that every prompt shares, where the server can. */
  preload?(opening: ChatMessage[], window: number, signal: AbortSignal): Promise<void>;
}

export type ChatServer = ChatServerState & { model?: ChatModel };

/** The server refused the prompt, and may take a shorter one. */
export class PromptTooLong extends FootnoteError {
  constructor(message: string) {
    super('model-unavailable', message);
  }
}

// Reading a prompt can take a CPU minutes, but once a model writes, even a slow one gives a token every few seconds.
const STALL_MS = 60_000;
// A token has about four characters. A reply that averages this many comes from a server that ignores the limit.
const MAX_CHARS_A_TOKEN = 20;

/** Fails if the model has begun to write and then says nothing for `stallMs`. Cuts off a reply that has no end. */
export async function* streamChat(
  model: ChatModel,
  messages: ChatMessage[],
  { stallMs = STALL_MS, ...options }: ChatOptions & { stallMs?: number },
  signal: AbortSignal,
): AsyncGenerator<Piece> {
  const finished = new AbortController();
  let stall: NodeJS.Timeout | undefined;
  let room = options.answerTokens * MAX_CHARS_A_TOKEN;
  try {
    for await (const piece of model.stream(messages, options, AbortSignal.any([signal, finished.signal]))) {
      clearTimeout(stall);
      stall = setTimeout(() => finished.abort(), stallMs);
      if (piece.kind === 'text' && piece.text.length > room) {
        yield { kind: 'text', text: piece.text.slice(0, room).toWellFormed() };
        yield { kind: 'done', cutShort: true };
        return;
      }
      if (piece.kind === 'text') room -= piece.text.length;
      if (piece.kind === 'done' || piece.text !== '') yield piece;
    }
  } catch (error) {
    if (!finished.signal.aborted) throw error;
    const advice = `Try again, and restart ${model.server} if it keeps happening.`;
    throw new FootnoteError('model-unavailable', `It wrote nothing more for ${stallMs / 1000} seconds. ${advice}`);
  } finally {
    clearTimeout(stall);
    finished.abort();
  }
}
