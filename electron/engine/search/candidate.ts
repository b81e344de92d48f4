import type { Hit } from '../../../shared/answer';
import type { StoredPassage } from '../store/passage-store';

export interface Candidate {
  passage: StoredPassage;
  /** What candidates are ranked by. */
  score: number;
  /** BM25, as a share of the best passage's. */
  keyword: number;
  /** Missing while the passage has no vector. */
  cosine?: number;
  vector?: Float32Array;
  /** Lower-ranked passages that say the same. */
  copies: StoredPassage[];
}

export function toHit({ path, start, end, text }: StoredPassage, score: number): Hit {
  return { path, start, end, text, score };
}
