import type { Filter } from '../../../shared/filter';
import type { Embedder } from '../models/models';
import type { Scored } from '../store/keyword-store';
import type { StoredPassage } from '../store/passage-store';
import { dot } from '../base/dot';
import type { Candidate } from './candidate';
import type { Scope } from './scope';
import type { SearchText } from './search-text';
import type { Searcher } from './searcher';

/** A search text's vector, with how far it can be trusted. */
export interface Meaning {
  embedder: Embedder;
  vector: Float32Array;
  /** Its share of the score. Keywords have the rest. */
  weight: number;
}

export interface Matcher {
  /** The passages that are best by keywords or by meaning. */
  ids: number[];
  /** A passage in another language than the question's cannot share its words, so it loses nothing by that. */
  score(
    passage: StoredPassage,
    vector: Float32Array | undefined,
    isForeign?: boolean,
  ): Pick<Candidate, 'keyword' | 'similarity' | 'score'>;
}

// Scores are kept well past the candidates, for those that only their vector finds.
const SCORES_KEPT = 1000;
// A passage often leaves unsaid what the rest of its note makes plain.
const NOTE_SHARE = 0.5;
// A best match that holds less of the question than this is chance, as across languages, and counts for less.
const CONVINCING_COVERAGE = 0.3;
// What a full keyword match is taken to be worth as a cosine, until the passage has its vector.
const ASSUMED_SIMILARITY = 0.5;
// The similarities of a question to a passage in another language.
const ACROSS_LANGUAGES = { chance: 0.3, translation: 0.8 };

/** Each score as a share of the best. */
function shares(scored: Scored[]): Map<number, number> {
  const best = scored.reduce((most, { score }) => Math.max(most, score), 0);
  return new Map(scored.map(({ id, score }) => [id, score / best]));
}

export function similarityOf({ embedder, vector }: Omit<Meaning, 'weight'>, other: Float32Array): number {
  const { unrelatedCosine } = embedder.spec;
  return (dot(vector, other) - unrelatedCosine) / (1 - unrelatedCosine);
}

/** From 0 for a passage that is near the question by chance, to 1 for a translation of it. */
export function likenessAcrossLanguages(similarity = 0): number {
  const { chance, translation } = ACROSS_LANGUAGES;
  return Math.min(1, Math.max(0, (similarity - chance) / (translation - chance)));
}

/** Finds the best `width` passages of each scope, by BM25 and by cosine, and fuses the two scores. */
export function match(
  { index, vectorSearch }: Pick<Searcher, 'index' | 'vectorSearch'>,
  { patterns }: SearchText,
  meaning: Meaning | undefined,
  scopes: Scope[],
  width: number,
): Matcher {
  const byKeywords = (limit: number, filter?: Filter): Scored[] => index.keywords.passages(patterns, limit, filter);
  const lists = scopes.map((scope) => scope(byKeywords, Math.max(width, SCORES_KEPT)));
  const ofPassages = shares(lists.flat());
  const ofNotes = shares(index.keywords.notes(patterns, SCORES_KEPT));
  const [best] = lists[0] ?? [];
  const coverage = meaning && best ? index.keywords.coverage(best.id, patterns, index.keywords.weights(patterns)) : 1;
  const trust = Math.min(1, coverage / CONVINCING_COVERAGE);

  function nearest(limit: number, filter?: Filter): { id: number }[] {
    if (!meaning) return [];
    const model = meaning.embedder.fingerprint;
    const among = filter && new Set(index.vectors.idsFor(model, index.filters.passageIds(filter)));
    const found = vectorSearch.nearest(model, meaning.vector, limit, among);
    return index.vectors.passagesOf(found.map(({ id }) => id)).map((id) => ({ id }));
  }
  const found = [...lists.map((list) => list.slice(0, width)), ...scopes.map((scope) => scope(nearest, width))];

  return {
    ids: found.flat().map(({ id }) => id),
    score({ id, noteId }, vector, isForeign) {
      // Words too common to score notes by leave all to the passage.
      const noteShare = ofNotes.size > 0 ? NOTE_SHARE : 0;
      const keyword = trust * ((1 - noteShare) * (ofPassages.get(id) ?? 0) + noteShare * (ofNotes.get(noteId) ?? 0));
      const similarity = meaning && vector && similarityOf(meaning, vector);
      const weight = meaning?.weight ?? 0.5;
      const byWords = isForeign ? Math.max(keyword, likenessAcrossLanguages(similarity)) : keyword;
      return {
        keyword,
        similarity,
        score: (1 - weight) * byWords + weight * (similarity ?? ASSUMED_SIMILARITY * keyword),
      };
    },
  };
}
