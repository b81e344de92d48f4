import type { ChatRequest } from 'ollama';
import { FootnoteError } from '../../../../shared/errors';
import { PromptTooLong, type ChatMessage, type ChatModel, type ChatOptions, type Piece } from '../chat/chat-model';
import { explainChatFailure } from './chat-failure';
import { clientFor, StatusError } from './client';

async function* stream(
  { host, name }: { host: string; name: string },
  messages: ChatMessage[],
  { window, answerTokens, format }: ChatOptions,
  signal: AbortSignal,
): AsyncGenerator<Piece> {
  // Without these two, Ollama silently drops the start of a prompt that does not fit.
  const request: ChatRequest & { stream: true; truncate: false; shift: false } = {
    model: name,
    messages,
    format,
    stream: true,
    think: false,
    truncate: false,
    shift: false,
    options: { temperature: 0, num_ctx: window, num_predict: answerTokens },
  };
  try {
    for await (const part of await clientFor(host, signal).chat(request)) {
      yield { kind: 'text', text: part.message?.content ?? '' };
      const counts = { promptTokens: part.prompt_eval_count, answerTokens: part.eval_count };
      if (part.done) yield { kind: 'done', cutShort: part.done_reason === 'length', ...counts };
    }
  } catch (error) {
    const reason = explainChatFailure(error);
    // Its words for a prompt that does not fit differ between versions, and its status does not.
    const isRejection = error instanceof StatusError && error.status === 400;
    throw isRejection ? new PromptTooLong(reason) : new FootnoteError('model-unavailable', reason);
  }
}

export function ollamaModel(host: string, about: Pick<ChatModel, 'name' | 'contextLength' | 'thinks'>): ChatModel {
  const { name } = about;
  return {
    ...about,
    server: 'Ollama',
    stream: (messages, options, signal) => stream({ host, name }, messages, options, signal),
    async preload(opening, window, signal) {
      const options = { temperature: 0, num_ctx: window, num_predict: 1 };
      await clientFor(host, signal).chat({ model: name, messages: opening, think: false, options });
    },
  };
}
