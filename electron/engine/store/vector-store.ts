import { toBlob, toVector } from './blobs';
import type { ClusterStore } from './cluster-store';
import type { Database, Value } from './database';
import type { Sql } from './filter-sql';
import { metaOf } from './meta';

export interface StoredVector {
  id: number;
  vector: Float32Array;
}

export interface VectorStore {
  /** The fingerprint of the model that the index is embedded with. */
  model(): string | undefined;
  /** Makes this the index's model, and queues every passage that it has not embedded. */
  useModel(model: string): void;
  /** The last model that had embedded everything. It serves searches while another takes over. */
  completeModel(): string | undefined;
  markComplete(model: string): void;
  /** How many passages lack a vector, counted no further than `limit`. */
  waiting(limit?: number): number;
  put(model: string, hash: string, vector: Float32Array): void;
  get(model: string, hash: string): Float32Array | undefined;
  /** Vectors never change and ids only grow, so a reader needs only those after the last it saw. */
  after(model: string, id: number, limit: number): StoredVector[];
  byIds(ids: number[]): StoredVector[];
  /** The ids alone. */
  idsAfter(model: string, id: number): number[];
  /** The ids of the passages that have these vectors, in their order. */
  passagesOf(vectorIds: number[]): number[];
  /** The ids of the vectors of the passages that a subquery selects. */
  idsFor(model: string, passageIds: Sql): number[];
  /** Deletes the vectors that no passage needs. */
  prune(): void;
  /** Deletes those of other models. */
  dropOtherModels(except?: string): void;
  /** Changes when vectors are deleted. */
  generation(): string;
}

export function createVectorStore(db: Database, clusters: ClusterStore): VectorStore {
  const meta = metaOf(db);
  const where = (condition: string, ...values: Value[]): StoredVector[] =>
    db
      .all<{ id: number; vector: Uint8Array }>(`SELECT id, vector FROM vectors WHERE ${condition}`, ...values)
      .map(({ id, vector }) => ({ id, vector: toVector(vector) }));
  function remove(condition: string, value: string): void {
    const ids = db.column<number>(`DELETE FROM vectors WHERE ${condition} RETURNING id`, value);
    if (ids.length === 0) return;
    clusters.removeCodes(new Set(ids));
    meta.set('generation', String(Number(meta.get('generation') ?? 0) + 1));
  }

  return {
    model: () => meta.get('embedder'),
    useModel(model) {
      if (meta.get('embedder') === model) return;
      db.write(() => {
        meta.set('embedder', model);
        db.run('DELETE FROM unembedded');
        db.run(
          `INSERT INTO unembedded SELECT p.id, modified_at FROM passages p JOIN notes n ON n.id = note_id
           WHERE NOT EXISTS (SELECT 1 FROM vectors WHERE model = ? AND hash = p.hash)`,
          model,
        );
      });
    },
    completeModel: () => meta.get('complete'),
    markComplete: (model) => meta.set('complete', model),
    waiting: (limit) =>
      limit
        ? db.column('SELECT 1 FROM unembedded LIMIT ?', limit).length
        : (db.column<number>('SELECT count(*) FROM unembedded')[0] ?? 0),
    put(model, hash, vector) {
      // Its note may have gone, or another model taken over, while it was being embedded.
      if (model !== meta.get('embedder')) return;
      db.run(
        'INSERT OR IGNORE INTO vectors (model, hash, vector) SELECT ?, hash, ? FROM passages WHERE hash = ? LIMIT 1',
        model,
        toBlob(vector),
        hash,
      );
      db.run('DELETE FROM unembedded WHERE passage_id IN (SELECT id FROM passages WHERE hash = ?)', hash);
    },
    get: (model, hash) =>
      db.column<Uint8Array>('SELECT vector FROM vectors WHERE model = ? AND hash = ?', model, hash).map(toVector)[0],
    after: (model, id, limit) => where('+model = ? AND id > ? ORDER BY id LIMIT ?', model, id, limit),
    byIds: (ids) => where('id IN (SELECT value FROM json_each(?))', JSON.stringify(ids)),
    idsAfter: (model, id) =>
      db.column(`SELECT id FROM vectors WHERE ${id > 0 ? '+' : ''}model = ? AND id > ?`, model, id),
    passagesOf: (ids) =>
      db.column(
        'SELECT p.id FROM json_each(?) given CROSS JOIN vectors v ON v.id = given.value CROSS JOIN passages p USING (hash)',
        JSON.stringify(ids),
      ),
    idsFor: (model, passageIds) =>
      db.column(
        `SELECT v.id FROM passages p CROSS JOIN vectors v ON v.model = ? AND v.hash = p.hash
         WHERE p.id IN (${passageIds.text})`,
        model,
        ...passageIds.values,
      ),
    prune() {
      if (!db.get('SELECT 1 FROM loose_hashes')) return;
      db.write(() => {
        const models = JSON.stringify([meta.get('embedder'), meta.get('complete')]);
        remove(
          'model IN (SELECT value FROM json_each(?)) AND hash IN (SELECT hash FROM loose_hashes l WHERE NOT EXISTS (SELECT 1 FROM passages WHERE hash = l.hash))',
          models,
        );
        db.run('DELETE FROM loose_hashes');
      });
    },
    dropOtherModels: (except = '') =>
      db.write(() =>
        remove(
          'id IN (SELECT id FROM vectors WHERE model NOT IN (SELECT value FROM json_each(?)))',
          JSON.stringify([meta.get('embedder') ?? '', except]),
        ),
      ),
    generation: () => meta.get('generation') ?? '0',
  };
}
