import type { Database } from './database';
import { metaOf } from './meta';

export interface VectorStore {
  /** The fingerprint of the model that the index is embedded with. */
  model(): string | undefined;
  /** Makes this the index's model, and queues every passage that it has not embedded. */
  useModel(model: string): void;
  /** The last model that had embedded everything. It serves searches while another takes over. */
  completeModel(): string | undefined;
  markComplete(model: string): void;
  waiting(): number;
  put(model: string, hash: string, vector: Float32Array): void;
  get(model: string, hash: string): Float32Array | undefined;
  /** Vectors never change and ids only grow, so a reader needs only those after the last it saw. */
  after(model: string, id: number): Iterable<{ id: number; vector: Float32Array }>;
  /** The ids of the passages that have these vectors, and the other way round. */
  passagesOf(vectorIds: number[]): number[];
  idsFor(model: string, passageIds: number[]): number[];
  /** Deletes the vectors that no passage needs. */
  prune(): void;
  /** Changes when vectors are deleted. */
  generation(): string;
}

function toVector(blob: Uint8Array): Float32Array {
  // The copy is aligned to four bytes, which the blob may not be.
  return new Float32Array(new Uint8Array(blob).buffer);
}

export function createVectorStore(db: Database): VectorStore {
  const meta = metaOf(db);

  return {
    model: () => meta.get('embedder'),
    useModel(model) {
      if (meta.get('embedder') === model) return;
      db.write(() => {
        meta.set('embedder', model);
        db.run('DELETE FROM unembedded');
        db.run(
          `INSERT INTO unembedded SELECT id FROM passages p
           WHERE NOT EXISTS (SELECT 1 FROM vectors WHERE model = ? AND hash = p.hash)`,
          model,
        );
      });
    },
    completeModel: () => meta.get('complete'),
    markComplete: (model) => meta.set('complete', model),
    waiting: () => db.column<number>('SELECT count(*) FROM unembedded')[0] ?? 0,
    put(model, hash, vector) {
      const blob = new Uint8Array(vector.buffer, vector.byteOffset, vector.byteLength);
      db.run('INSERT OR IGNORE INTO vectors (model, hash, vector) VALUES (?, ?, ?)', model, hash, blob);
      db.run('DELETE FROM unembedded WHERE passage_id IN (SELECT id FROM passages WHERE hash = ?)', hash);
    },
    get: (model, hash) =>
      db.column<Uint8Array>('SELECT vector FROM vectors WHERE model = ? AND hash = ?', model, hash).map(toVector)[0],
    *after(model, id) {
      const sql = 'SELECT id, vector FROM vectors WHERE +model = ? AND id > ? ORDER BY id';
      for (const row of db.iterate<{ id: number; vector: Uint8Array }>(sql, model, id)) {
        yield { id: row.id, vector: toVector(row.vector) };
      }
    },
    passagesOf: (ids) =>
      db.column(
        'SELECT p.id FROM vectors v JOIN passages p USING (hash) WHERE v.id IN (SELECT value FROM json_each(?))',
        JSON.stringify(ids),
      ),
    idsFor: (model, ids) =>
      db.column(
        `SELECT v.id FROM passages p CROSS JOIN vectors v ON v.model = ? AND v.hash = p.hash
         WHERE p.id IN (SELECT value FROM json_each(?))`,
        model,
        JSON.stringify(ids),
      ),
    prune() {
      db.write(() => {
        const { changes } = db.run(
          'DELETE FROM vectors WHERE id IN (SELECT id FROM vectors WHERE model != ? OR hash NOT IN (SELECT hash FROM passages))',
          meta.get('embedder') ?? null,
        );
        if (changes > 0) meta.set('generation', String(Number(meta.get('generation') ?? 0) + 1));
      });
    },
    generation: () => meta.get('generation') ?? '0',
  };
}
