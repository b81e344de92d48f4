import type { IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { z } from 'zod';
import { FootnoteError } from '../../../../shared/errors';
import { send } from '../chat/send';

/** An OpenAI-compatible server, with the key that belongs to it. */
export interface Endpoint {
  /** Such as http://127.0.0.1:1234/v1. */
  base: string;
  key?: string;
}

const details = z.object({
  message: z.string().catch(''),
  type: z.string().catch(''),
  code: z.union([z.string(), z.number()]).catch(''),
  param: z.string().catch(''),
});
const wrapped = z.object({ error: z.union([details, z.string().transform((message) => details.parse({ message }))]) });
// Gemini puts its error in a list, and older versions of vLLM wrap theirs in nothing.
const errorBody = z.union([
  wrapped,
  z.tuple([wrapped]).transform(([first]) => first),
  details.transform((error) => ({ error })),
]);

/** What a server said in refusing a request, or in breaking off its reply. */
export class Refusal extends Error {
  readonly status: number;
  readonly retryAfter?: string;
  /** Its words, with whatever codes it gave. */
  readonly said: string;

  constructor(status: number, body: unknown, retryAfter?: string) {
    const { message, type, code, param } = errorBody.safeParse(body).data?.error ?? details.parse({});
    super(message);
    // A failure after the reply has begun has its status in its body.
    this.status = status === 200 && typeof code === 'number' ? code : status;
    this.retryAfter = retryAfter;
    this.said = [message, type, code, param].join(' ');
  }
}

/** The address as it is used. A bare host gets the usual /v1. It is never repeated, since a key may have been pasted for it. */
export function baseUrlOf(given: string): string {
  const text = given.trim().replace(/^["']|["']$/g, '');
  const hasPort = /^[^/]+:\d+(?:\/|$)/.test(text);
  const url = URL.parse(text.includes('://') ? text : `${hasPort ? 'http' : 'https'}://${text}`);
  const isHost = url && /[.:]|^localhost$/.test(url.host + (text.includes('://') ? '.' : ''));
  if (!isHost || !['http:', 'https:'].includes(url.protocol))
    throw new FootnoteError(
      'bad-request',
      'That is not a server address. It should look like http://127.0.0.1:1234/v1.',
    );
  if (url.username || url.password || url.search)
    throw new FootnoteError(
      'bad-request',
      'A server address cannot hold a password or a question mark. Give the key apart from it.',
    );
  if (url.hostname === '0.0.0.0') url.hostname = '127.0.0.1';
  return url.origin + (url.pathname.replace(/(?:\/chat\/completions|\/models)?\/*$/, '') || '/v1');
}

/** `route` is below the base, or from the top of its host if it starts with a slash. With a body, it is a POST. */
export async function request(
  { base, key }: Endpoint,
  route: string,
  signal: AbortSignal,
  body?: object,
): Promise<IncomingMessage> {
  const headers = { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) };
  const method = body ? 'POST' : 'GET';
  const reply = await send(
    new URL(route, `${base}/`).href,
    { method, headers, body: body && JSON.stringify(body) },
    signal,
  );
  if (reply.statusCode === 200) return reply;
  throw new Refusal(reply.statusCode ?? 0, await json(reply).catch(() => undefined), reply.headers['retry-after']);
}
