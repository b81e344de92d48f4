import { withoutIds } from '../base/vector-codes';
import { toBlob, toVector } from './blobs';
import type { Database } from './database';
import { metaOf } from './meta';

/** The clusters in use. Their ids run from `first`, so a new set can be written beside them. */
export interface Clustering {
  model: string;
  first: number;
  size: number;
  /** How many vectors there were when the centroids were trained, and how many have been coded in all. */
  trainedOn: number;
  coded: number;
  /** Vectors with a later id have no code yet. */
  lastId: number;
}

export interface ClusterStore {
  current(): Clustering | undefined;
  centroids(clustering: Clustering): Float32Array[];
  codes(clusterId: number): Uint8Array[];
  /** Gives the first one's id. They are not in use until `use`. */
  addCentroids(centroids: Float32Array[]): number;
  addCodes(clusterId: number, codes: Uint8Array): void;
  removeCodes(vectorIds: Set<number>): void;
  /** Deletes all other clusters. */
  use(clustering: Clustering): void;
}

// A few new codes join the last row while it is smaller than a page, so a search reads few rows.
const ROW_BYTES = 3500;

export function createClusterStore(db: Database): ClusterStore {
  const meta = metaOf(db);
  return {
    current: () => JSON.parse(meta.get('clusters') ?? 'null') ?? undefined,
    centroids: ({ first, size }) =>
      db
        .column<Uint8Array>('SELECT centroid FROM clusters WHERE id >= ? ORDER BY id LIMIT ?', first, size)
        .map(toVector),
    codes: (clusterId) => db.column('SELECT codes FROM cluster_codes WHERE cluster_id = ?', clusterId),
    addCentroids: (centroids) =>
      Math.min(
        ...centroids.map((centroid) =>
          Number(db.run('INSERT INTO clusters VALUES (NULL, ?)', toBlob(centroid)).lastInsertRowid),
        ),
      ),
    addCodes(clusterId, codes) {
      const last = db.get<{ id: number; codes: Uint8Array }>(
        'SELECT id, codes FROM cluster_codes WHERE cluster_id = ? ORDER BY id DESC LIMIT 1',
        clusterId,
      );
      if (last && last.codes.length < ROW_BYTES)
        db.run('UPDATE cluster_codes SET codes = ? WHERE id = ?', Buffer.concat([last.codes, codes]), last.id);
      else db.run('INSERT INTO cluster_codes VALUES (NULL, ?, ?)', clusterId, codes);
    },
    removeCodes(vectorIds) {
      const rows = db.all<{ id: number; bytes: number }>(
        'SELECT k.id, length(centroid) AS bytes FROM cluster_codes k JOIN clusters c ON c.id = cluster_id',
      );
      for (const { id, bytes } of rows) {
        for (const codes of db.column<Uint8Array>('SELECT codes FROM cluster_codes WHERE id = ?', id)) {
          const kept = withoutIds(codes, bytes / Float32Array.BYTES_PER_ELEMENT, vectorIds);
          if (kept !== codes) db.run('UPDATE cluster_codes SET codes = ? WHERE id = ?', kept, id);
        }
      }
    },
    use(clustering) {
      db.run('DELETE FROM clusters WHERE id < ? OR id >= ?', clustering.first, clustering.first + clustering.size);
      meta.set('clusters', JSON.stringify(clustering));
    },
  };
}
