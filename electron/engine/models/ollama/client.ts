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

/** Whether a reply is one JSON value, or a stream of them with one on each line. */
type Form = 'whole' | 'lines';

export const GARBLED = 'a line of the reply is not JSON';

function checked(line: string): string {
  try {
    z.looseObject({}).parse(JSON.parse(line));
    return line;
  } catch {
    return JSON.stringify({ error: GARBLED });
  }
}

/** The client would print a line that is no JSON and go on without it. This puts an error in its place. */
async function* checkedLines(reply: Readable): AsyncGenerator<Buffer> {
  let unfinished = '';
  for await (const chunk of reply.setEncoding('utf8')) {
    const lines = (unfinished + String(chunk)).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines) if (line.trim() !== '') yield Buffer.from(`${checked(line)}\n`);
  }
  if (unfinished.trim() !== '') yield Buffer.from(checked(unfinished));
}

async function fetchOnce(
  url: string,
  { method, headers, body }: RequestInit,
  signal: AbortSignal,
  form: Form,
): Promise<Response> {
  const reply = await send(url, { method, headers: Object.fromEntries(new Headers(headers)), body }, signal);
  const { statusCode = 0, statusMessage } = reply;
  if (statusCode === 200) {
    const content = form === 'lines' ? Readable.from(checkedLines(reply)) : reply;
    return new Response(Readable.toWeb(content) as ReadableStream);
  }
  // The client would log to standard output here, in the middle of a command's JSON.
  const said = z.object({ error: z.string() }).safeParse(await json(reply).catch(() => undefined)).data;
  throw new StatusError(statusCode, said?.error ?? `status ${statusCode} ${statusMessage}`);
}

/** The client's own abort() does nothing before the first token, so the signal goes into each request. */
export function clientFor(host: string, signal: AbortSignal, form: Form = 'whole'): Ollama {
  // Each installed model is asked about at once.
  setMaxListeners(0, signal);
  return new Ollama({ host, fetch: (url, init = {}) => fetchOnce(url as string, init, signal, form) });
}
