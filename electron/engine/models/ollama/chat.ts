import type { ChatRequest } from 'ollama';
import { FootnoteError } from '../../../../shared/errors';
import { PromptTooLong, type ChatMessage, type ChatModel, type ChatOptions, type Piece } from '../chat/chat-model';
import { explainChatFailure } from './chat-failure';
import { clientFor, StatusError } from './client';

export interface About extends Pick<ChatModel, 'name' | 'contextLength' | 'thinks'> {
  /** As Ollama names it, such as "llama". */
  architecture?: string;
}

// gpt-oss cannot be told not to reason, only to be brief, and its reasoning counts as part of the answer.
const ALWAYS_REASONS = 'gptoss';
const REASONING_TOKENS = 2048;
// Ollama's default differs between versions. Answers were evaluated with this one.
const REPEAT_PENALTY = 1.1;

/** Warm-ups and questions both come from here, since Ollama loads the model again if their settings differ. */
function requestFor(
  { name, contextLength, architecture }: About,
  messages: ChatMessage[],
  { window, answerTokens, format }: ChatOptions,
): ChatRequest & { truncate: false; shift: false; options: object } {
  const reasoningTokens = architecture === ALWAYS_REASONS ? REASONING_TOKENS : 0;
  return {
    model: name,
    messages,
    format,
    think: reasoningTokens > 0 && 'low',
    // Without these two, Ollama silently drops the start of a prompt that does not fit.
    truncate: false,
    shift: false,
    options: {
      temperature: 0,
      repeat_penalty: REPEAT_PENALTY,
      num_ctx: Math.min(window + reasoningTokens, contextLength),
      num_predict: answerTokens + reasoningTokens,
    },
  };
}

async function* stream(host: string, request: ChatRequest, signal: AbortSignal): AsyncGenerator<Piece> {
  try {
    for await (const part of await clientFor(host, signal, 'lines').chat({ ...request, stream: true })) {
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

export function ollamaModel(host: string, about: About): ChatModel {
  return {
    ...about,
    server: 'Ollama',
    stream: (messages, options, signal) => stream(host, requestFor(about, messages, options), signal),
    async preload(opening, window, signal) {
      const { options, ...request } = requestFor(about, opening, { window, answerTokens: 1 });
      await clientFor(host, signal).chat({ ...request, options: { ...options, num_predict: 1 }, stream: false });
    },
  };
}
