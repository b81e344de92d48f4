/** `hybrid` is keywords and vectors together. `full` adds the reranker, and is what users get. */
export const allStages = ['keywords', 'vectors', 'hybrid', 'full'] as const;
export type Stages = (typeof allStages)[number];

/** Means over the labelled questions. Recall needs evidence with offsets. */
export type RetrievalScores = Partial<Record<'recall@1000' | 'recall@4000' | 'nDCG@10', number>>;

export interface Evaluation {
  /** Those with evidence, which retrieval is scored on. */
  questions: number;
  /** The built-in models that were in use. */
  models: string[];
  retrieval: Record<Stages, RetrievalScores>;
}
