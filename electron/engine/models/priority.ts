/** Work that others wait for. */
export interface Priority {
  run<T>(work: () => Promise<T>): Promise<T>;
  /** Resolves when there is none. */
  clear(): Promise<void>;
}

/** `busy` counts the work under way, for threads that cannot await anything. */
export function createPriority(busy: Int32Array): Priority {
  const running = new Set<Promise<unknown>>();
  return {
    run(work) {
      const result = work().finally(() => {
        running.delete(result);
        Atomics.sub(busy, 0, 1);
        Atomics.notify(busy, 0);
      });
      Atomics.add(busy, 0, 1);
      running.add(result);
      return result;
    },
    async clear() {
      while (running.size > 0) await Promise.allSettled(running);
    },
  };
}
