import { whereaboutsOf, type Hit } from '../../../shared/answer';
import type { StoredPassage } from '../store/passage-store';

export interface Candidate {
  passage: StoredPassage;
  /** What candidates are ranked by. */
  score: number;
  /** BM25 of the passage and its note, as a share of the best. */
  keyword: number;
  /** The cosine, on a scale where unrelated texts have about 0. Missing while the passage has no vector. */
  similarity?: number;
  /** The reranker's logit: about -11 for an unrelated passage, and over 0 for one that answers. */
  relevance?: number;
  /** How much its match counts: less than 1 if it is from another time than the one asked about, or one of many alike. */
  weight: number;
  /** Whether it is dated within the days asked about, or names them. */
  inRange: boolean;
  /** The share of the question's exact terms and quoted phrases that it holds. */
  exact: number;
  vector?: Float32Array;
  /** Lower-ranked passages that say the same. */
  copies: StoredPassage[];
  /** Why the answer needs it, whatever its score. A linked passage knows the one that links to it, and where in its text. */
  need?: { why: 'side' | 'own' | 'newest' } | { why: 'link'; from: { passageId: number; at: number } };
}

export function toHit(passage: StoredPassage, score: number): Hit {
  const { path, start, end, text } = passage;
  return { path, start, end, text, score, ...whereaboutsOf(passage) };
}

/** A candidate that was not found by its match with the question. */
export function unranked(passage: StoredPassage, score = 0): Candidate {
  return { passage, score, keyword: 0, weight: 1, inRange: false, exact: 0, copies: [] };
}

/** Moves or adds a candidate to this place in the ranking, with a score that keeps the order. */
export function placed(ranked: Candidate[], candidate: Candidate, position: number): Candidate[] {
  const was = ranked.findIndex(({ passage }) => passage.id === candidate.passage.id);
  const others = ranked.filter((_, i) => i !== was);
  const at = was < 0 ? position : Math.min(was, position);
  const score = Math.max(ranked[was]?.score ?? 0, others[at]?.score ?? 0) || (others[at - 1] ?? candidate).score;
  return others.toSpliced(at, 0, { ...(ranked[was] ?? candidate), need: candidate.need, score });
}

// Enough to show that a text is in several notes, without filling the list with it.
const COPIES_SHOWN = 2;

export function hitsOf(candidates: Candidate[], limit: number): Hit[] {
  return candidates
    .flatMap(({ passage, copies, score }) => [passage, ...copies.slice(0, COPIES_SHOWN)].map((it) => toHit(it, score)))
    .slice(0, limit);
}
