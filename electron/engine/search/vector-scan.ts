import type { Scored } from '../store/keyword-store';
import type { VectorStore } from '../store/vector-store';

export interface VectorScan {
  /** The ids of the vectors nearest to the query, best first, with their cosines. */
  nearest(model: string, query: Float32Array, limit: number, among?: Set<number>): Scored[];
}

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] as number) * (b[i] as number);
  return sum;
}

/** An exact scan over a copy in memory, which picks up what any process has added since the last question. */
export function createVectorScan(store: VectorStore): VectorScan {
  let loaded: { id: number; vector: Float32Array }[] = [];
  let version = '';

  function refresh(model: string): void {
    const current = `${model}:${store.generation()}`;
    if (current !== version) loaded = [];
    version = current;
    for (const row of store.after(model, loaded.at(-1)?.id ?? 0)) loaded.push(row);
  }

  return {
    nearest(model, query, limit, among) {
      refresh(model);
      let best: Scored[] = [];
      let floor = -Infinity;
      const keepBest = (): Scored[] => best.sort((a, b) => b.score - a.score).slice(0, limit);
      for (const { id, vector } of loaded) {
        if (among && !among.has(id)) continue;
        const score = dot(query, vector);
        if (score <= floor || best.push({ id, score }) < limit * 2) continue;
        best = keepBest();
        floor = best.at(-1)?.score ?? floor;
      }
      return keepBest();
    },
  };
}
