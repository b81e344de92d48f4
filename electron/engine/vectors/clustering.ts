import type { Clustering } from '../store/cluster-store';
import type { NoteIndex } from '../store/note-index';
import type { Thread } from '../base/thread';
import type { ClusterApi } from './cluster-worker';

/** Up to here an exact scan takes under 10 ms and 30 MB. */
export const EXACT_UP_TO = 20_000;
// Vectors without a code are scanned exactly, so they are found at once. This many are worth coding.
const MIN_UNCODED = 500;
// Codes tell apart poorly what lies far from every centroid, as notes on a new subject do. But while more are on their
// way, training again would be wasted.
const RETRAIN_AT_GROWTH = { settled: 1.05, embedding: 3 };
const CLUSTERS_PER_ROOT = 0.7;
const SAMPLES_PER_CLUSTER = 80;
// A step holds the engine's thread for some milliseconds, and the worker's for under a second.
const STEP_VECTORS = 1000;
const WRITE_EVERY_VECTORS = 50_000;
const CLUSTERS_AT_ONCE = 100;

type Steps<Result = void> = AsyncGenerator<void, Result>;

async function* train({ vectors }: NoteIndex, thread: Thread<ClusterApi>, ids: number[]): Steps<Float32Array[]> {
  const size = Math.ceil(Math.sqrt(ids.length) * CLUSTERS_PER_ROOT);
  // Steps of the golden ratio spread over all the notes, and give the same clusters each time.
  const sample = (from: number, count: number): ReturnType<typeof vectors.byIds> =>
    vectors.byIds(
      Array.from({ length: count }, (_, i) => ids[Math.floor((((from + i) * 0.618_033_988_75) % 1) * ids.length)] ?? 0),
    );
  let means = { centroids: sample(0, size).map(({ vector }) => vector), counts: Array<number>(size).fill(1) };
  for (let from = size; from < size * SAMPLES_PER_CLUSTER; from += STEP_VECTORS) {
    means = await thread.call('train', { ...means, vectors: sample(from, STEP_VECTORS) });
    yield;
  }
  return means.centroids;
}

/** Codes the next stretch of vectors. Gives each cluster's codes, and the clustering as it is with them. */
async function* encodeMore(
  index: NoteIndex,
  thread: Thread<ClusterApi>,
  before: Clustering,
  limit: number,
): Steps<{ codes: Uint8Array[]; after: Clustering }> {
  const centroids = index.clusters.centroids(before);
  const pieces = centroids.map((): Uint8Array[] => []);
  const after = { ...before };
  while (after.coded - before.coded < limit) {
    const vectors = index.vectors.after(after.model, after.lastId, STEP_VECTORS);
    if (vectors.length === 0) break;
    (await thread.call('encode', { centroids, vectors })).forEach((codes, i) => pieces[i]?.push(codes));
    Object.assign(after, { coded: after.coded + vectors.length, lastId: vectors.at(-1)?.id });
    yield;
  }
  return { codes: pieces.map((all) => Buffer.concat(all)), after };
}

async function* rebuild(index: NoteIndex, thread: Thread<ClusterApi>, model: string): Steps {
  const { clusters } = index;
  const ids = index.vectors.idsAfter(model, 0).sort((a, b) => a - b);
  const centroids = yield* train(index, thread, ids);
  const first = index.write(() => clusters.addCentroids(centroids));
  let clustering: Clustering = { model, first, size: centroids.length, trainedOn: ids.length, coded: 0, lastId: 0 };
  for (let isDone = false; !isDone;) {
    const { codes, after }: { codes: Uint8Array[]; after: Clustering } = yield* encodeMore(
      index,
      thread,
      clustering,
      WRITE_EVERY_VECTORS,
    );
    for (let from = 0; from < codes.length; from += CLUSTERS_AT_ONCE) {
      index.write(() =>
        codes
          .slice(from, from + CLUSTERS_AT_ONCE)
          .forEach((some, i) => some.length > 0 && clusters.addCodes(first + from + i, some)),
      );
      yield;
    }
    isDone = after.coded - clustering.coded < WRITE_EVERY_VECTORS;
    clustering = after;
  }
  index.write(() => clusters.use(clustering));
}

/** Brings the clusters up to date with the vectors, in short steps. Searches use the old ones meanwhile. */
export async function* updateClusters(index: NoteIndex, thread: Thread<ClusterApi>, model: string): Steps {
  const { clusters, vectors } = index;
  const known = clusters.current();
  const current = known?.model === model ? known : undefined;
  if (!current && index.passages.count() <= EXACT_UP_TO) return;
  const uncoded = vectors.idsAfter(model, current?.lastId ?? 0).length;
  const growth = RETRAIN_AT_GROWTH[vectors.waiting(1) > 0 ? 'embedding' : 'settled'];
  const isDue = current ? current.coded + uncoded >= current.trainedOn * growth : uncoded >= EXACT_UP_TO;
  if (isDue) return yield* rebuild(index, thread, model);
  if (!current || uncoded < MIN_UNCODED) return;
  const { codes, after } = yield* encodeMore(index, thread, current, WRITE_EVERY_VECTORS);
  index.write(() => {
    codes.forEach((some, i) => some.length > 0 && clusters.addCodes(after.first + i, some));
    clusters.use(after);
  });
  yield* updateClusters(index, thread, model);
}
