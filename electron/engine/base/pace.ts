import type { Progress } from '../../../shared/state';

// The first moments are unlike the rest: a model loads, a connection speeds up.
const SETTLE_MS = 2000;
// Older speed says little about a machine that is now busy, or has slept.
const MEMORY_MS = 60_000;

/** Adds the time left to the progress of one job. */
export function createPace(clock = (): number => performance.now()): (done: number, total: number) => Progress {
  let samples: { at: number; done: number }[] = [];
  return (done, total) => {
    const at = clock();
    samples = samples.filter((sample) => sample.done <= done && at - sample.at <= MEMORY_MS);
    if (at - (samples.at(-1)?.at ?? -Infinity) >= SETTLE_MS / 2) samples.push({ at, done });
    const [first = { at, done }] = samples;
    const isKnown = at - first.at >= SETTLE_MS && done > first.done;
    return {
      done,
      total,
      secondsLeft: isKnown ? ((total - done) * (at - first.at)) / (done - first.done) / 1000 : undefined,
    };
  };
}
