import { json } from 'node:stream/consumers';
import { z } from 'zod';
import type { ChatServer } from '../chat/chat-model';
import { CHECK_TIMEOUT_MS, needsConsent, type Choice } from '../chat/choice';
import { isThisMachine } from '../ollama/address';
import { openAiModel } from './chat';
import { Refusal, request, type Endpoint } from './client';
import { faultOf } from './faults';

export interface OpenAiChoice extends Choice {
  key?: string;
  /** In tokens. 0 leaves it to the server to say. */
  contextSize: number;
}

const size = z.number().positive().optional().catch(undefined);
// No field for the context is standard. These are those of llama.cpp, vLLM and OpenRouter.
const listingSchema = z.object({
  data: z.array(
    z.object({
      id: z.string(),
      owned_by: z.string().catch(''),
      meta: z.object({ n_ctx: size }).nullish(),
      max_model_len: size,
      context_length: size,
    }),
  ),
});
type Listed = z.output<typeof listingSchema>['data'][number];

const llamaCppProps = z.object({ default_generation_settings: z.object({ n_ctx: z.number().positive() }) });
const instance = z.object({ id: z.string().optional(), config: z.object({ context_length: size }) });
const lmStudioModels = z.object({
  models: z.array(z.object({ key: z.string().optional(), loaded_instances: z.array(instance).default([]) })),
});

const USUAL_CONTEXT_LENGTH = 4096;
// A listing does not say which of its models can chat.
const NO_CHAT = /embed|rerank|whisper|\btts\b|dall-e|moderation/i;
// These run the model in their own process. Any other server may pass requests on, as LM Studio does with LM Link.
const RUN_IT_THEMSELVES = ['llamacpp', 'vllm'];

/** A route that only one kind of server has. Such servers are the user's own, so a hosted one is not asked. */
async function probe<T>(
  endpoint: Endpoint,
  route: string,
  schema: z.ZodType<T>,
  signal: AbortSignal,
): Promise<T | undefined> {
  if (!endpoint.base.startsWith('http:')) return undefined;
  const body = await request(endpoint, route, signal)
    .then(json)
    .catch(() => undefined);
  return schema.safeParse(body).data;
}

/** The context that the model was loaded with, which is often far less than it was trained for. */
async function contextOf(
  endpoint: Endpoint,
  name: string,
  listed: Listed | undefined,
  signal: AbortSignal,
): Promise<number | undefined> {
  const stated = listed?.meta?.n_ctx ?? listed?.max_model_len ?? listed?.context_length;
  if (stated) return stated;
  const props = await probe(endpoint, '/props', llamaCppProps, signal);
  if (props) return props.default_generation_settings.n_ctx;
  const { models = [] } = (await probe(endpoint, '/api/v1/models', lmStudioModels, signal)) ?? {};
  const loaded = models.flatMap(({ key, loaded_instances: all }) =>
    all.filter(({ id }) => name === key || name === id),
  );
  return loaded[0]?.config.context_length;
}

async function listModels(endpoint: Endpoint, wanted: string, signal: AbortSignal): Promise<Listed[]> {
  try {
    const { data } = listingSchema.parse(await json(await request(endpoint, 'models', signal)));
    return data.filter(({ id }) => id === wanted || !NO_CHAT.test(id));
  } catch (error) {
    // Some servers list nothing, or not for the key that they chat with. A name that the user typed can still be tried.
    if (wanted && error instanceof Refusal && error.status >= 400 && error.status < 500) return [];
    throw error;
  }
}

async function chooseModel(
  endpoint: Endpoint,
  listing: Listed[],
  { wanted, contextSize }: OpenAiChoice,
  signal: AbortSignal,
): Promise<ChatServer> {
  const host = endpoint.base;
  const isRemote = !isThisMachine(host);
  const state = {
    host,
    models: listing.map(({ id }) => ({ name: id, isRemote })),
    destination: isRemote ? host : undefined,
  };
  // A hosted service lists hundreds, at very different prices.
  const name = wanted || (isRemote && listing.length > 1 ? undefined : listing[0]?.id);
  if (!name) {
    const lack = listing.length > 0 ? `${host} has several models` : `${host} lists no chat model`;
    return { ...state, status: 'no-model', advice: `${lack}. Name one in Settings, or for commands with --model.` };
  }
  const listed = listing.find(({ id }) => id === name) ?? (listing.length === 1 ? listing[0] : undefined);
  const contextLength = contextSize || ((await contextOf(endpoint, name, listed, signal)) ?? USUAL_CONTEXT_LENGTH);
  const mayPassOn = !isRemote && !RUN_IT_THEMSELVES.includes(listed?.owned_by ?? '');
  return { ...state, status: 'ready', chosen: name, mayPassOn, model: openAiModel(endpoint, name, contextLength) };
}

/**
 * Finds the chat model to use at an address that `baseUrlOf` gave. A server elsewhere is not even asked without consent.
 * If it is an Ollama, that is all that is said: its /v1 cuts a long prompt silently, so its own API is to be used.
 */
export async function checkOpenAiServer(choice: OpenAiChoice, caller: AbortSignal): Promise<ChatServer | 'ollama'> {
  const { address: host, key } = choice;
  if (!isThisMachine(host) && !choice.isAllowed(host)) return needsConsent(host, host);
  const endpoint = { base: host, key };
  const timeout = AbortSignal.timeout(CHECK_TIMEOUT_MS);
  const signal = AbortSignal.any([caller, timeout]);
  try {
    const listing = await listModels(endpoint, choice.wanted, signal);
    // Ollama calls the owner of its usual models "library".
    if (!key && listing.some(({ owned_by: owner }) => owner === 'library')) return 'ollama';
    return await chooseModel(endpoint, listing, choice, signal);
  } catch (error) {
    if (timeout.aborted)
      return {
        host,
        models: [],
        status: 'hanging',
        advice: `${host} does not reply. Check the server and the network.`,
      };
    return { host, models: [], status: 'unusable', advice: faultOf(error, endpoint).message };
  }
}
