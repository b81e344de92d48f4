/** `hybrid` is keywords and vectors together. `full` adds the reranker, and is what users get. */
export const allStages = ['keywords', 'vectors', 'hybrid', 'full'] as const;
export type Stages = (typeof allStages)[number];

/** Means by name. One that the labels do not allow, such as recall without offsets, is missing. */
export type Scores = Partial<Record<string, number>>;

export interface Evaluation {
  /** Those with evidence, which retrieval is scored on. */
  questions: number;
  /** The built-in models that were in use. */
  models: string[];
  retrieval: Record<Stages, Scores>;
  /** Of the gate and of quoted answers, by kind of question. */
  answers: Scores;
  /** Of the check of claims. */
  checks: Scores;
}
