export const MAX_RERANKED = 16;
// Fewer would seldom change the order.
const MIN_RERANKED = 6;
const BUDGET_MS = 400;

/** How many candidates the reranker reads: as many as this machine manages within the budget. */
export interface RerankDepth {
  get(): number;
  record(pairs: number, ms: number): void;
}

export function createRerankDepth(adapts: boolean): RerankDepth {
  // The best of the last few, so that one busy moment changes nothing.
  let msPerPair = [0, 0, 0];
  return {
    get: () => Math.max(MIN_RERANKED, Math.min(MAX_RERANKED, Math.floor(BUDGET_MS / Math.min(...msPerPair)))),
    record(pairs, ms) {
      if (adapts && pairs > 0) msPerPair = [...msPerPair.slice(1), ms / pairs];
    },
  };
}
