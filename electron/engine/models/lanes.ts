import os from 'node:os';
import { createThread, type Thread } from '../base/thread';
import type { ModelApi } from './model-worker';

// Small models gain nothing from more, and the rest of a larger machine stays usable.
const MAX_CORES = 4;

export const CORES = Math.min(MAX_CORES, os.availableParallelism());

/** Does the work on a lane's thread. */
export type Lanes = <T>(lane: number, work: (thread: Thread<ModelApi>) => Promise<T>) => Promise<T>;

/**
 * Threads for embedding many passages, with one core each: two of them do half as much again as one with two cores.
 * Each holds a copy of the model, so it ends when its work does. All folders share them.
 */
export function createLanes(workerFile: string): Lanes {
  const lanes = Array.from({ length: CORES }, () => ({ thread: createThread<ModelApi>(workerFile), users: 0 }));
  return async (number, work) => {
    const lane = lanes[number];
    if (!lane) throw new RangeError(`There is no lane ${number}.`);
    lane.users++;
    try {
      return await work(lane.thread);
    } finally {
      if (--lane.users === 0) await lane.thread.stop();
    }
  };
}
