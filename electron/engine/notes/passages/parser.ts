import path from 'node:path';
import { createWatchedThread, type Thread } from '../../base/thread';
import type { ParseApi } from './parse-worker';

export type Parser = Thread<ParseApi>;

const TIME_LIMIT_S = 60;
const HEAP_LIMIT_MB = 2048;

/** Parses on a thread of its own, which is ended when one file takes too much time or memory. */
export function createParser(workerFolder: string, timeLimitS = TIME_LIMIT_S): Parser {
  const file = path.join(workerFolder, 'parse-worker.cjs');
  return createWatchedThread<ParseApi>(file, timeLimitS, { maxOldGenerationSizeMb: HEAP_LIMIT_MB });
}
