import type { IncomingMessage } from 'node:http';

export const MAX_BODY_BYTES = 2 ** 20;
const REQUESTS_A_MINUTE = 600;
// Ollama writes one answer at a time, so more would only queue.
export const MAX_OPEN_ANSWERS = 4;

const MINUTE_MS = 60_000;

/** A refusal that belongs to HTTP itself. */
export class HttpError extends Error {
  readonly status: number;
  readonly code: string;
  readonly headers: Record<string, string>;

  constructor(status: number, code: string, message: string, headers: Record<string, string> = {}) {
    super(message);
    this.status = status;
    this.code = code;
    this.headers = headers;
  }
}

/** Gives a function that counts a request, or refuses it. */
export function createRateLimit(): () => void {
  let times: number[] = [];
  return () => {
    const now = performance.now();
    times = times.filter((time) => now - time < MINUTE_MS);
    if (times.length < REQUESTS_A_MINUTE) return void times.push(now);
    const seconds = Math.ceil(((times[0] ?? now) + MINUTE_MS - now) / 1000);
    throw new HttpError(429, 'too-many', `The limit is ${REQUESTS_A_MINUTE} requests a minute.`, {
      'retry-after': String(seconds),
    });
  };
}

export async function readJson(request: IncomingMessage): Promise<unknown> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  // Leaving the loop must not close the socket, or the client would never see why.
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    if ((bytes += chunk.length) > MAX_BODY_BYTES)
      throw new HttpError(413, 'too-large', 'The body is larger than the limit of 1 MB.');
    chunks.push(chunk);
  }
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(chunks)));
  } catch {
    throw new HttpError(400, 'bad-request', 'The body is not JSON in UTF-8.');
  }
}
