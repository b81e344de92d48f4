import { codeOf, explain, FootnoteError, rootOf } from '../../../../shared/errors';
import { PromptTooLong } from '../chat/chat-model';
import { Refusal, type Endpoint } from './client';

// A status of 400 alone does not tell it. These are the words of llama.cpp, OpenAI, vLLM, LM Studio, Anthropic and Gemini.
const TOO_LONG =
  /exceed_context_size|context_length_exceeded|context (?:length|size|window)|prompt is too long|input token count/i;
const NO_CREDIT = /insufficient_quota|credit balance/i;
// Gemini refuses a bad key with a 400.
const BAD_KEY = /\bapi[ _]key\b/i;
const SAID_CHARS = 300;

export const isTooLong = ({ status, said }: Refusal): boolean =>
  status === 413 || (status !== 429 && TOO_LONG.test(said));

function explainRefusal(refusal: Refusal, { base, key }: Endpoint): string {
  const { status, said, message, retryAfter = '' } = refusal;
  const { host } = new URL(base);
  const where = 'Set it in Settings, or for commands in FOOTNOTE_CHAT_KEY.';
  if (status === 402 || NO_CREDIT.test(said))
    return `Your account at ${host} has no credit left. Add some, then try again.`;
  if (status === 401 || (status === 400 && BAD_KEY.test(said)))
    return `${host} ${key ? 'refused the key' : 'needs a key'}. ${where}`;
  if (status === 429) {
    const wait = /^\d{1,5}$/.test(retryAfter) ? `in ${retryAfter} seconds` : 'in a minute';
    return `${host} has had too many requests from you (its rate limit). Try again ${wait}.`;
  }
  if (status === 503) return `${host} is busy, or is still loading its model. Try again in a moment.`;
  if (status >= 300 && status < 400)
    return `${host} redirects to another address, which Footnote does not follow. Give that address.`;
  // A server may repeat the request in its complaint.
  const words = (key ? message.replaceAll(key, '…') : message).slice(0, SAID_CHARS);
  const quoted = words ? `“${words}”` : `status ${status}`;
  if (status === 404) return `${host} has no such model or address (${quoted}). Check both in Settings.`;
  return `${host} reported a fault (${quoted}). Try again, or choose another model in Settings.`;
}

/** Why a request failed and what to do about it, in whole sentences that never hold the key. */
export function faultOf(error: unknown, endpoint: Endpoint): FootnoteError {
  if (error instanceof FootnoteError) return error;
  const fault = (reason: string): FootnoteError => new FootnoteError('model-unavailable', reason);
  if (error instanceof Refusal) {
    const advice = 'Ask more briefly, or give the server a larger context.';
    if (isTooLong(error))
      return new PromptTooLong(`The question and its passages are too long for the model. ${advice}`);
    return fault(explainRefusal(error, endpoint));
  }
  // Only the system's errors have a code.
  const code = codeOf(rootOf(error));
  if (code === 'ECONNREFUSED')
    return fault(`Nothing answers at ${endpoint.base}. Start the server, or check its address.`);
  if (code) return fault(`${endpoint.base} cannot be used: ${explain(error)}`);
  return fault(`What answers at ${endpoint.base} is not an OpenAI-compatible server. Its address usually ends in /v1.`);
}
