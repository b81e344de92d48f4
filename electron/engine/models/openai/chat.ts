import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { z } from 'zod';
import { FootnoteError } from '../../../../shared/errors';
import type { ChatMessage, ChatModel, ChatOptions, Piece } from '../chat/chat-model';
import { Refusal, request, type Endpoint } from './client';
import { faultOf, isTooLong } from './faults';

// Reasoning comes under any of three names. It is never shown, but tells that the model is at work.
const deltaSchema = z.object({
  content: z.string().nullish(),
  reasoning: z.unknown().optional(),
  reasoning_content: z.unknown().optional(),
  reasoning_details: z.unknown().optional(),
});
const chunkSchema = z.object({
  choices: z.array(z.object({ delta: deltaSchema.nullish(), finish_reason: z.string().nullish() })).nullish(),
  usage: z.object({ prompt_tokens: z.number().optional(), completion_tokens: z.number().optional() }).nullish(),
  error: z.unknown().optional(),
});

// The models that want `max_completion_tokens` count their unseen reasoning in it.
const REASONING_TOKENS = 4000;

/** By server and model, the fields that a request was refused for. No one set of them suits every server. */
const refusedFields = new Map<string, Set<string>>();

function optionalFields(base: string, { answerTokens, format }: ChatOptions, refused: Set<string>): object {
  const fields = {
    max_tokens: answerTokens,
    max_completion_tokens: refused.has('max_tokens') ? answerTokens + REASONING_TOKENS : undefined,
    temperature: 0,
    stream_options: { include_usage: true },
    response_format: format && { type: 'json_schema', json_schema: { name: 'reply', schema: format } },
    // On the user's own llama.cpp or vLLM, a thinking model would spend the whole answer on reasoning.
    chat_template_kwargs: base.startsWith('http:') ? { enable_thinking: false } : undefined,
    // OpenRouter would otherwise drop the middle of a prompt that does not fit.
    transforms: new URL(base).hostname === 'openrouter.ai' ? [] : undefined,
  };
  return Object.fromEntries(
    Object.entries(fields).filter(([name, value]) => value !== undefined && !refused.has(name)),
  );
}

/** Sends the request again without each field that the server names in refusing it. */
async function begin(
  endpoint: Endpoint,
  asked: { model: string; messages: ChatMessage[] },
  options: ChatOptions,
  signal: AbortSignal,
): Promise<IncomingMessage> {
  const id = `${endpoint.base} ${asked.model}`;
  const refused = refusedFields.get(id) ?? new Set<string>();
  const fields = optionalFields(endpoint.base, options, refused);
  try {
    return await request(endpoint, 'chat/completions', signal, { ...asked, stream: true, ...fields });
  } catch (error) {
    const isOfField = error instanceof Refusal && [400, 422].includes(error.status) && !isTooLong(error);
    const named = isOfField && Object.keys(fields).find((name) => error.said.includes(name));
    if (!named) throw error;
    refusedFields.set(id, refused.add(named));
    return begin(endpoint, asked, options, signal);
  }
}

async function* piecesOf(reply: IncomingMessage): AsyncGenerator<Piece> {
  const text = (Readable.toWeb(reply) as ReadableStream<BufferSource>).pipeThrough(new TextDecoderStream());
  const events = text.pipeThrough(new EventSourceParserStream()) as unknown as AsyncIterable<{ data: string }>;
  let ending: string | undefined;
  let counts = {};
  for await (const { data } of events) {
    if (data === '[DONE]') break;
    const { choices, usage, error } = chunkSchema.parse(JSON.parse(data));
    if (error) throw new Refusal(200, { error });
    const [choice] = choices ?? [];
    // The first chunk may come before the prompt is read, and names only the role.
    if (Object.values(choice?.delta ?? {}).some(Boolean)) yield { kind: 'text', text: choice?.delta?.content ?? '' };
    ending = choice?.finish_reason ?? ending;
    if (usage) counts = { promptTokens: usage.prompt_tokens, answerTokens: usage.completion_tokens };
  }
  if (!ending || ending === 'error')
    throw new FootnoteError('model-unavailable', 'The server ended its reply before it was finished. Try again.');
  if (ending === 'content_filter')
    throw new FootnoteError('model-unavailable', "The server's content filter stopped the reply.");
  yield { kind: 'done', cutShort: ending === 'length', ...counts };
}

export function openAiModel(endpoint: Endpoint, name: string, contextLength: number): ChatModel {
  return {
    name,
    contextLength,
    thinks: false,
    server: 'the server',
    async *stream(messages, options, signal) {
      try {
        yield* piecesOf(await begin(endpoint, { model: name, messages }, options, signal));
      } catch (error) {
        throw faultOf(error, endpoint);
      }
    },
  };
}
