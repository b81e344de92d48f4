import type { Thread } from '../base/thread';
import type { ModelApi } from './model-worker';

/** Ends the thread, and so frees its models, when it has had no call for a while. The next call loads its model again. */
export function endingWhenIdle(thread: Thread<ModelApi>, idleMs: number): Thread<ModelApi> {
  let running = 0;
  let timer: NodeJS.Timeout | undefined;
  return {
    async call(method, params, call) {
      clearTimeout(timer);
      running++;
      try {
        return await thread.call(method, params, call);
      } finally {
        if (--running === 0) timer = setTimeout(() => void thread.stop(), idleMs).unref();
      }
    },
    stop(reason) {
      clearTimeout(timer);
      return thread.stop(reason);
    },
  };
}
