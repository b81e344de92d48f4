import { Ollama } from 'ollama';
import { stoppableFetch } from '../stoppable-fetch';

/** The client's own abort() does nothing before the first token, so the signal goes into fetch. */
export function clientFor(host: string, signal: AbortSignal): Ollama {
  // A redirect could carry the notes to a server that the user did not choose.
  return new Ollama({ host, fetch: (input, init) => stoppableFetch(input, { ...init, signal, redirect: 'error' }) });
}
