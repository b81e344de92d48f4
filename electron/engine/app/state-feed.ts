import type { Call } from '../../../shared/rpc';

export interface StateFeed<State> {
  changed: () => void;
  /** Reports the state now and after changes, until the call is cancelled. */
  watch: (call: Call<State>) => Promise<void>;
}

// Often enough for a smooth progress bar. Indexing changes the state far more often.
const REPORT_EVERY_MS = 100;

export function createStateFeed<State>(read: () => State): StateFeed<State> {
  const watchers = new Map<Call<State>, (error: unknown) => void>();
  let timer: NodeJS.Timeout | undefined;

  function report(): void {
    timer = undefined;
    if (watchers.size === 0) return;
    try {
      const state = read();
      for (const { onProgress } of watchers.keys()) onProgress(state);
    } catch (error) {
      // Thrown from a timer, it would end the process.
      for (const fail of watchers.values()) fail(error);
    }
  }

  return {
    changed() {
      if (watchers.size > 0) timer ??= setTimeout(report, REPORT_EVERY_MS);
    },
    async watch(call) {
      call.onProgress(read());
      if (call.signal.aborted) return;
      const { promise, resolve, reject } = Promise.withResolvers<unknown>();
      watchers.set(call, reject);
      call.signal.addEventListener('abort', resolve);
      await promise.finally(() => watchers.delete(call));
    },
  };
}
