import { Ollama } from 'ollama';

/** The client's own abort() does nothing before the first token, so the signal goes into fetch. */
export function clientFor(host: string, signal: AbortSignal): Ollama {
  function send(input: RequestInfo | URL, init?: RequestInit): Promise<Response> {
    return new Promise((resolve, reject) => {
      // Some versions of fetch miss an abort that comes while they are connecting.
      signal.addEventListener('abort', () => reject(signal.reason as Error), { once: true });
      // A redirect could carry the notes to a server that the user did not choose.
      fetch(input, { ...init, signal, redirect: 'error' }).then(resolve, reject);
    });
  }
  return new Ollama({ host, fetch: send });
}
