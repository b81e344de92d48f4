import { parentPort, Worker, type ResourceLimits } from 'node:worker_threads';
import { toFootnoteError } from '../../../shared/errors';
import { connect, dispatchTo, serve, type Client, type Handlers, type Method } from '../../../shared/rpc';

type Api<A> = Record<keyof A, Method<unknown, unknown, unknown>>;

export interface Thread<A extends Api<A>> {
  call: Client<A>;
  /** Ends the thread, failing its calls with the reason. The next call starts a new one. */
  stop(reason?: string): Promise<void>;
}

/** A worker thread that starts with its first call, and again after a crash. */
export function createThread<A extends Api<A>>(file: string, resourceLimits?: ResourceLimits): Thread<A> {
  let current: { worker: Worker; call: Client<A>; reason?: string } | undefined;

  function start(): NonNullable<typeof current> {
    const worker = new Worker(file, { resourceLimits });
    const started: NonNullable<typeof current> = {
      worker,
      call: connect<A>({
        post: (message) => worker.postMessage(message),
        listen(onMessage, onClose) {
          worker.on('message', onMessage);
          worker.on('error', (error: Error) => (started.reason ??= toFootnoteError(error).message));
          worker.on('exit', () => {
            if (current === started) current = undefined;
            onClose(started.reason);
          });
        },
      }),
    };
    return started;
  }

  return {
    call: (method, params, call) => (current ??= start()).call(method, params, call),
    async stop(reason) {
      const stopping = current;
      current = undefined;
      if (!stopping) return;
      stopping.reason = reason;
      await stopping.worker.terminate();
    },
  };
}

/** A thread that is ended when a call reports no progress for too long. */
export function createWatchedThread<A extends Api<A>>(
  file: string,
  limitS: number,
  resourceLimits?: ResourceLimits,
): Thread<A> {
  const thread = createThread<A>(file, resourceLimits);
  return {
    stop: (reason) => thread.stop(reason),
    async call(method, params) {
      const giveUp = (): void => void thread.stop(`Reading it made no progress within the limit of ${limitS} seconds.`);
      const timer = setTimeout(giveUp, limitS * 1000);
      try {
        return await thread.call(method, params, { onProgress: () => timer.refresh() });
      } finally {
        clearTimeout(timer);
      }
    },
  };
}

/** The worker's side of `createThread`. */
export function serveThread<A extends Api<A>>(handlers: Handlers<A>): void {
  const port = parentPort;
  if (!port) throw new Error('This file runs only as a worker thread.');
  serve(
    { post: (message) => port.postMessage(message), listen: (onMessage) => port.on('message', onMessage) },
    dispatchTo(handlers),
  );
}
