import { FootnoteError } from '../../../../shared/errors';

const DEFAULT_PORT = '11434';
const ANY_ADDRESS: Record<string, string> = { '0.0.0.0': '127.0.0.1', '[::]': '[::1]' };

/** Reads an address as Ollama reads OLLAMA_HOST, where scheme, host and port are each optional. */
export function ollamaUrl(given: string): string {
  const text = given.trim().replace(/^["']|["']$/g, '');
  const hasScheme = text.includes('://');
  const address = /^(?::\d+)?$/.test(text) ? `127.0.0.1${text}` : text;
  const url = URL.parse(hasScheme ? text : `http://${address}`);
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw new FootnoteError('bad-request', `"${given}" is not a server address. It should look like 127.0.0.1:11434.`);
  }
  const usual = hasScheme || /:80(?:\/|$)/.test(address) ? (url.protocol === 'https:' ? '443' : '80') : DEFAULT_PORT;
  const host = ANY_ADDRESS[url.hostname] ?? url.hostname;
  return `${url.protocol}//${host}:${url.port || usual}${url.pathname.replace(/\/$/, '')}`;
}

/** Takes what `ollamaUrl` gives. */
export function isThisMachine(url: string): boolean {
  return /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(new URL(url).hostname);
}
