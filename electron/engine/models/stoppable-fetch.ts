import type { Fetch } from '../base/config';

/**
 * A fetch that always ends with its signal. Older versions of Node hold the signal weakly, so after a garbage
 * collection an abort would reach neither the request nor its body.
 */
export async function stoppableFetch(url: string, init: Parameters<Fetch>[1], send: Fetch = fetch): Promise<Response> {
  const { signal } = init;
  signal.throwIfAborted();
  const { promise, resolve, reject } = Promise.withResolvers<Response>();
  const stop = (): void => reject(signal.reason);
  signal.addEventListener('abort', stop);
  // The pipe closes the connection, also that of a response which comes after the abort.
  send(url, init)
    .then((response) => new Response(response.body?.pipeThrough(new TransformStream(), { signal }), response))
    .then(resolve, reject);
  return promise.finally(() => signal.removeEventListener('abort', stop));
}
