import type { Method } from '../../../shared/rpc';
import { dot } from '../base/dot';
import { serveThread } from '../base/thread';
import { encode } from '../base/vector-codes';
import type { StoredVector } from '../store/vector-store';

interface Means {
  centroids: Float32Array[];
  /** How many vectors each has been moved towards. */
  counts: number[];
}

export interface ClusterApi {
  /** One step of mini-batch k-means. */
  train: Method<Means & { vectors: StoredVector[] }, Means>;
  /** The codes of the vectors, by cluster. Each vector is in two. */
  encode: Method<{ centroids: Float32Array[]; vectors: StoredVector[] }, Uint8Array[]>;
}

// The second cluster is chosen among this many of the nearest.
const RUNNERS_UP = 40;
const SAME_ERROR_PENALTY = 4;

/** The squared distance of a unit vector to each centroid. */
function distancesTo(centroids: Float32Array[]): (vector: Float32Array) => number[] {
  const squares = centroids.map((centroid) => dot(centroid, centroid));
  return (vector) => centroids.map((centroid, i) => 1 - 2 * dot(vector, centroid) + (squares[i] as number));
}

const leastOf = (values: number[]): number => values.indexOf(Math.min(...values));

/**
 * The nearest cluster, and a second that errs in another direction. A query that is unlike the one centroid just where the
 * vector is will then find the other.
 */
function homesOf(vector: Float32Array, centroids: Float32Array[], distances: number[]): number[] {
  const first = leastOf(distances);
  const error = vector.map((value, d) => value - (centroids[first]?.[d] ?? 0));
  const [own, size] = [dot(error, vector), dot(error, error) || 1];
  const near = Float64Array.from(distances).sort()[RUNNERS_UP] ?? Infinity;
  const costs = distances.map((distance, i) =>
    i === first || distance > near
      ? Infinity
      : distance + (SAME_ERROR_PENALTY * (own - dot(error, centroids[i] as Float32Array)) ** 2) / size,
  );
  return [first, leastOf(costs)];
}

serveThread<ClusterApi>({
  train({ centroids, counts, vectors }) {
    const distances = distancesTo(centroids);
    for (const [i, vector] of vectors.map(({ vector: it }) => [leastOf(distances(it)), it] as const)) {
      const count = (counts[i] = (counts[i] ?? 0) + 1);
      centroids[i] = vector.map((value, d) => ((centroids[i]?.[d] ?? 0) * (count - 1) + value) / count);
    }
    return { centroids, counts };
  },
  encode({ centroids, vectors }) {
    const distances = distancesTo(centroids);
    const codes = centroids.map((): Uint8Array[] => []);
    for (const { id, vector } of vectors) {
      for (const home of homesOf(vector, centroids, distances(vector)))
        codes[home]?.push(encode(id, vector, centroids[home] as Float32Array));
    }
    // A small Buffer is a view of a shared pool, which would be sent whole.
    return codes.map((all) => new Uint8Array(Buffer.concat(all)));
  },
});
