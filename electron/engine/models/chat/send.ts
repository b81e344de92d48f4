import http from 'node:http';
import https from 'node:https';

interface Request {
  method?: string;
  headers: Record<string, string>;
  body?: unknown;
}

/**
 * Not fetch, which gives up after five minutes without a reply: a CPU can take longer to read a prompt.
 * Nor does this follow a redirect, which could carry the notes or a key to a server that the user did not choose.
 */
export function send(
  url: string,
  { method, headers, body }: Request,
  signal: AbortSignal,
): Promise<http.IncomingMessage> {
  return new Promise((resolve, reject) => {
    const options = { method, headers, signal, agent: false };
    (url.startsWith('https:') ? https : http).request(url, options, resolve).on('error', reject).end(body);
  });
}
