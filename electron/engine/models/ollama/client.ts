import { setMaxListeners } from 'node:events';
import { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { Ollama } from 'ollama';
import { z } from 'zod';
import { send } from '../chat/send';

/** A reply that is not a success. */
export class StatusError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

async function fetchOnce(url: string, { method, headers, body }: RequestInit, signal: AbortSignal): Promise<Response> {
  const reply = await send(url, { method, headers: Object.fromEntries(new Headers(headers)), body }, signal);
  const { statusCode = 0, statusMessage } = reply;
  if (statusCode === 200) return new Response(Readable.toWeb(reply) as ReadableStream);
  // The client would log to standard output here, in the middle of a command's JSON.
  const said = z.object({ error: z.string() }).safeParse(await json(reply).catch(() => undefined)).data;
  throw new StatusError(statusCode, said?.error ?? `status ${statusCode} ${statusMessage}`);
}

/** The client's own abort() does nothing before the first token, so the signal goes into each request. */
export function clientFor(host: string, signal: AbortSignal): Ollama {
  // Each installed model is asked about at once.
  setMaxListeners(0, signal);
  return new Ollama({ host, fetch: (url, init = {}) => fetchOnce(url as string, init, signal) });
}
