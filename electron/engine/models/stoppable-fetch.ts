/**
 * A fetch that always ends with its signal. Older versions of Node hold the signal weakly, so after a garbage
 * collection an abort would reach neither the request nor its body.
 */
export async function stoppableFetch(
  input: RequestInfo | URL,
  init: RequestInit & { signal: AbortSignal },
): Promise<Response> {
  const { signal } = init;
  signal.throwIfAborted();
  const { promise, resolve, reject } = Promise.withResolvers<Response>();
  const stop = (): void => reject(signal.reason);
  signal.addEventListener('abort', stop);
  // The pipe closes the connection, also that of a response which comes after the abort.
  fetch(input, init)
    .then((response) => new Response(response.body?.pipeThrough(new TransformStream(), { signal }), response))
    .then(resolve, reject);
  return promise.finally(() => signal.removeEventListener('abort', stop));
}
