import path from 'node:path';
import { createThread, type Thread } from '../../base/thread';
import type { ParseApi } from './parse-worker';

export type Parser = Thread<ParseApi>;

const TIME_LIMIT_S = 60;
const HEAP_LIMIT_MB = 2048;

/** Parses on a thread of its own, which is ended when one file takes too much time or memory. */
export function createParser(workerFolder: string, timeLimitS = TIME_LIMIT_S): Parser {
  const thread = createThread<ParseApi>(path.join(workerFolder, 'parse-worker.cjs'), {
    maxOldGenerationSizeMb: HEAP_LIMIT_MB,
  });
  return {
    stop: (reason) => thread.stop(reason),
    async call(method, params) {
      const giveUp = (): void =>
        void thread.stop(`Reading it made no progress within the limit of ${timeLimitS} seconds.`);
      const timer = setTimeout(giveUp, timeLimitS * 1000);
      try {
        return await thread.call(method, params, { onProgress: () => timer.refresh() });
      } finally {
        clearTimeout(timer);
      }
    },
  };
}
