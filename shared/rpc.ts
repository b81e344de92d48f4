import { z } from 'zod';
import { errorCodes, FootnoteError, toFootnoteError } from './errors';

/** One end of a channel: a message port, a worker thread or a WebSocket. */
export interface Port {
  post(message: unknown): void;
  listen(onMessage: (message: unknown) => void, onClose: (reason?: string) => void): void;
}

export interface Method<Params, Result, Progress = never> {
  params: Params;
  result: Result;
  progress: Progress;
}
type Api<A> = Record<keyof A, Method<unknown, unknown, unknown>>;

export interface Call<Progress> {
  /** Asks the method to stop. The method still settles, so it can return what it has. */
  signal: AbortSignal;
  onProgress: (progress: Progress) => void;
}

export type Handlers<A extends Api<A>> = {
  [M in keyof A]: (params: A[M]['params'], call: Call<A[M]['progress']>) => A[M]['result'] | Promise<A[M]['result']>;
};

export type Client<A extends Api<A>> = <M extends keyof A & string>(
  method: M,
  params: A[M]['params'],
  call?: Partial<Call<A[M]['progress']>>,
) => Promise<A[M]['result']>;

export type Dispatch = (method: string, params: unknown, call: Call<unknown>) => Promise<unknown>;

const id = z.number();
const requestSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('call'), id, method: z.string(), params: z.unknown().optional() }),
  z.object({ kind: z.literal('cancel'), id }),
]);
const replySchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['progress', 'result']), id, value: z.unknown().optional() }),
  z.object({ kind: z.literal('error'), id, code: z.enum(errorCodes), message: z.string() }),
]);

export function dispatchTo<A extends Api<A>>(handlers: Handlers<A>): Dispatch {
  return async (method, params, call) => {
    if (!Object.hasOwn(handlers, method)) throw new FootnoteError('bad-request', `There is no method "${method}".`);
    return handlers[method as keyof A](params, call);
  };
}

/** Answers calls from the port until it closes, which cancels those still running. */
export function serve(port: Port, dispatch: Dispatch): void {
  const running = new Map<number, AbortController>();

  async function run(id: number, method: string, params: unknown): Promise<void> {
    const controller = new AbortController();
    running.set(id, controller);
    try {
      const onProgress = (value: unknown): void => port.post({ kind: 'progress', id, value });
      port.post({
        kind: 'result',
        id,
        value: await dispatch(method, params, { signal: controller.signal, onProgress }),
      });
    } catch (error) {
      const { code, message } = toFootnoteError(error);
      port.post({ kind: 'error', id, code, message });
    } finally {
      running.delete(id);
    }
  }

  port.listen(
    (message) => {
      const request = requestSchema.safeParse(message).data;
      if (request?.kind === 'call') void run(request.id, request.method, request.params);
      else if (request) running.get(request.id)?.abort();
    },
    () => running.forEach((controller) => controller.abort()),
  );
}

interface Waiting {
  resolve: (value: unknown) => void;
  reject: (error: Error) => void;
  onProgress?: (progress: never) => void;
}

export function connect<A extends Api<A>>(port: Port): Client<A> {
  const waiting = new Map<number, Waiting>();
  let closed: FootnoteError | undefined;
  let lastId = 0;

  port.listen(
    (message) => {
      const reply = replySchema.safeParse(message).data;
      const caller = reply && waiting.get(reply.id);
      if (!caller) return;
      if (reply.kind === 'error') caller.reject(new FootnoteError(reply.code, reply.message));
      else if (reply.kind === 'result') caller.resolve(reply.value);
      else caller.onProgress?.(reply.value as never);
    },
    (reason = "Footnote's engine has stopped.") => {
      closed ??= new FootnoteError('disconnected', reason);
      for (const caller of waiting.values()) caller.reject(closed);
    },
  );

  return async (method, params, { signal, onProgress } = {}) => {
    if (closed) throw closed;
    const id = ++lastId;
    const cancel = (): void => port.post({ kind: 'cancel', id });
    try {
      return await new Promise((resolve, reject) => {
        waiting.set(id, { resolve, reject, onProgress });
        port.post({ kind: 'call', id, method, params });
        if (signal?.aborted) cancel();
        else signal?.addEventListener('abort', cancel);
      });
    } finally {
      waiting.delete(id);
      signal?.removeEventListener('abort', cancel);
    }
  };
}
