import { dot } from '../base/dot';
import { estimate, tableFor } from '../base/vector-codes';
import type { Clustering } from '../store/cluster-store';
import type { Scored } from '../store/keyword-store';
import type { NoteIndex } from '../store/note-index';
import type { StoredVector } from '../store/vector-store';
import { EXACT_UP_TO } from './clustering';

export interface VectorSearch {
  /** The ids of the vectors nearest to the query, best first, with their cosines. */
  nearest(model: string, query: Float32Array, limit: number, among?: Set<number>): Scored[];
}

/** How much a search reads, as multiples of the square root of the number of vectors. */
export interface Effort {
  codes: number;
  /** Vectors that are read in full. */
  rescored: number;
}

// The least that keeps 98% of the true top ten at every size, as the benchmark's part `effort` finds it.
const EFFORT: Effort = { codes: 200, rescored: 0.75 };
// A filter that leaves this few is quicker to read in full.
const READ_IN_FULL = 2000;
const READ_AT_ONCE = 2000;

interface Cluster {
  id: number;
  centroid: Float32Array;
  length: number;
  /** Read when it is first probed. */
  codes?: Uint8Array;
}

function createBest(limit: number): { offer: (id: number, score: number) => void; take: () => Scored[] } {
  let best: Scored[] = [];
  let floor = -Infinity;
  const take = (): Scored[] => best.sort((a, b) => b.score - a.score).slice(0, limit);
  return {
    take,
    offer(id, score) {
      if (score <= floor || best.push({ id, score }) < limit * 2) return;
      best = take();
      floor = best.at(-1)?.score ?? floor;
    },
  };
}

/** Reads the nearest clusters' codes and rescores the best exactly. Vectors in no cluster yet are scanned exactly. */
export function createVectorSearch({ vectors, clusters }: NoteIndex, effort = EFFORT): VectorSearch {
  let kept = { version: '', clusters: [] as Cluster[], uncoded: [] as StoredVector[] };

  /** From memory as far as that is small. It picks up what any process has added since the last question. */
  function scanUncoded(model: string, lastCoded: number, visit: (vector: StoredVector) => void): void {
    kept.uncoded.forEach(visit);
    let more: StoredVector[];
    for (let id = kept.uncoded.at(-1)?.id ?? lastCoded; ; id = more.at(-1)?.id ?? id) {
      more = vectors.after(model, id, READ_AT_ONCE);
      more.forEach(visit);
      if (kept.uncoded.length <= EXACT_UP_TO) kept.uncoded.push(...more);
      if (more.length < READ_AT_ONCE) return;
    }
  }

  function likeliest({ coded }: Clustering, query: Float32Array, limit: number, among?: Set<number>): number[] {
    const ranked = kept.clusters
      .map((cluster) => ({ cluster, score: dot(query, cluster.centroid) }))
      .sort((a, b) => b.score / b.cluster.length - a.score / a.cluster.length);
    // Each vector may come twice.
    const best = createBest(Math.ceil(Math.max(limit * 2.5, Math.sqrt(coded) * effort.rescored)));
    const offer: typeof best.offer = among ? (id, score) => among.has(id) && best.offer(id, score) : best.offer;
    const table = tableFor(query);
    // What passes a filter may lie in any cluster.
    let left = among ? Infinity : Math.sqrt(coded) * effort.codes;
    for (const { cluster, score } of ranked) {
      cluster.codes ??= Buffer.concat(clusters.codes(cluster.id));
      left -= estimate(cluster.codes, table, score, offer);
      if (left <= 0) break;
    }
    return best.take().map(({ id }) => id);
  }

  return {
    nearest(model, query, limit, among) {
      const known = clusters.current();
      const clustering = known?.model === model ? known : undefined;
      const version = [model, vectors.generation(), clustering?.first, clustering?.lastId].join();
      if (version !== kept.version) {
        const all =
          clustering &&
          clusters
            .centroids(clustering)
            .map((centroid, i) => ({ id: clustering.first + i, centroid, length: Math.sqrt(dot(centroid, centroid)) }));
        kept = { version, clusters: all ?? [], uncoded: [] };
      }

      const best = createBest(limit);
      function score({ id, vector }: StoredVector): void {
        if (!among || among.has(id)) best.offer(id, dot(query, vector));
      }
      if (among && among.size <= READ_IN_FULL) vectors.byIds([...among]).forEach(score);
      else {
        if (clustering) vectors.byIds(likeliest(clustering, query, limit, among)).forEach(score);
        scanUncoded(model, clustering?.lastId ?? 0, score);
      }
      return best.take();
    },
  };
}
