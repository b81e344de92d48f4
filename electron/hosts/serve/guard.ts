import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

/** Whether the request was addressed to us and, if a page sent it, by our own. This defeats DNS rebinding. */
export function isLocal({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const isOurHost = ['127.0.0.1', 'localhost'].some((name) => host === `${name}:${socket.localPort}`);
  return isOurHost && (origin === undefined || origin === `http://${host}`);
}

export function isToken(given: string | null | undefined, token: string): boolean {
  const [a, b] = [Buffer.from(given ?? ''), Buffer.from(token)];
  return a.length === b.length && timingSafeEqual(a, b);
}
