import { once } from 'node:events';
import type { Call } from '../../../shared/rpc';

export interface StateFeed<State> {
  changed: () => void;
  /** Reports the state now and after changes, until the call is cancelled. */
  watch: (call: Call<State>) => Promise<void>;
}

// Often enough for a smooth progress bar. Indexing changes the state far more often.
const REPORT_EVERY_MS = 100;

export function createStateFeed<State>(read: () => State): StateFeed<State> {
  const watchers = new Set<Call<State>>();
  let timer: NodeJS.Timeout | undefined;

  function report(): void {
    timer = undefined;
    if (watchers.size === 0) return;
    const state = read();
    for (const { onProgress } of watchers) onProgress(state);
  }

  return {
    changed() {
      if (watchers.size > 0) timer ??= setTimeout(report, REPORT_EVERY_MS);
    },
    async watch(call) {
      call.onProgress(read());
      watchers.add(call);
      if (!call.signal.aborted) await once(call.signal, 'abort');
      watchers.delete(call);
    },
  };
}
