import { createContext, startTransition, useContext, useEffect, useState } from 'react';
import type { EngineApi, EngineClient, MethodName } from '../shared/contract';
import { messageOf } from '../shared/errors';

export const EngineContext = createContext<EngineClient | undefined>(undefined);

export function useEngine(): EngineClient {
  const call = useContext(EngineContext);
  if (!call) throw new Error('useEngine needs an EngineContext above it.');
  return call;
}

export interface Loaded<T> {
  value?: T;
  error?: string;
  /** The result for other parameters, while this one is on its way. */
  earlier?: T;
}

/** The result of a call, made again when `version` changes. The old result stays until the new one is there. */
export function useCall<M extends MethodName>(
  method: M,
  params: EngineApi[M]['params'],
  version: unknown = 0,
): Loaded<EngineApi[M]['result']> {
  const call = useEngine();
  const key = JSON.stringify(params);
  const [loaded, setLoaded] = useState<Loaded<EngineApi[M]['result']> & { key?: string }>({});
  useEffect(() => {
    const outdated = new AbortController();
    const { signal } = outdated;
    call(method, JSON.parse(key) as EngineApi[M]['params'], { signal }).then(
      // As a transition, a large result is drawn in slices between keystrokes.
      (value) => signal.aborted || startTransition(() => setLoaded({ key, value })),
      (error: unknown) => signal.aborted || setLoaded({ key, error: messageOf(error) }),
    );
    return () => outdated.abort();
  }, [call, method, key, version]);
  return loaded.key === key ? loaded : { earlier: loaded.value };
}

/** Runs actions, and keeps the message of the last one if it failed. */
export function useAttempt(): { attempt: (action: Promise<unknown>) => void; error?: string } {
  const [error, setError] = useState<string>();
  return {
    error,
    attempt: (action) =>
      void action.then(
        () => setError(undefined),
        (cause: unknown) => setError(messageOf(cause)),
      ),
  };
}
