/** Work that others wait for. */
export interface Priority {
  run<T>(work: () => Promise<T>): Promise<T>;
  /** Resolves when there is none. */
  clear(): Promise<void>;
}

export function createPriority(): Priority {
  const running = new Set<Promise<unknown>>();
  return {
    run(work) {
      const result = work().finally(() => running.delete(result));
      running.add(result);
      return result;
    },
    async clear() {
      while (running.size > 0) await Promise.allSettled(running);
    },
  };
}
