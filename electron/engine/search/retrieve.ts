import type { Library } from '../library/library';
import type { Candidate } from './candidate';
import { collapseCopies } from './copies';
import type { Query } from './understand';
import { dot } from './vector-scan';

interface Meaning {
  model: string;
  vector: Float32Array;
}

const FIRST_WIDTH = 100;
const MAX_WIDTH = 25_600;
const KEYWORD_WEIGHT = 0.4;

function fuse({ index, vectorScan }: Library, query: Query, meaning: Meaning | undefined, width: number): Candidate[] {
  const matches = index.passages.matching(query.terms, width);
  const keywords = new Map(matches.map(({ id, score }) => [id, score / (matches[0]?.score ?? 1)]));
  const nearest = meaning ? vectorScan.nearest(meaning.model, meaning.vector, width) : [];
  const nearIds = index.vectors.passagesOf(nearest.map(({ id }) => id)).map(({ passageId }) => passageId);
  return index.passages
    .byIds([...keywords.keys(), ...nearIds])
    .map((passage) => {
      const keyword = keywords.get(passage.id) ?? 0;
      const vector = meaning && index.vectors.get(meaning.model, passage.hash);
      const cosine = vector && dot(meaning.vector, vector);
      const score = cosine === undefined ? keyword : KEYWORD_WEIGHT * keyword + (1 - KEYWORD_WEIGHT) * cosine;
      return { passage, keyword, vector, cosine, score, copies: [] };
    })
    .sort((a, b) => b.score - a.score);
}

/** The best distinct passages by keywords and meaning together. */
export async function retrieve(library: Library, query: Query, limit: number): Promise<Candidate[]> {
  if (query.text.trim() === '') return [];
  const embedder = library.embedder();
  const [vector] = (await embedder?.embed([query.text])) ?? [];
  const meaning = embedder && vector && { model: embedder.fingerprint, vector };
  return library.index.snapshot(() => {
    // Copies can fill the whole net, so it widens until they no longer crowd the rest out.
    for (let width = Math.max(FIRST_WIDTH, limit * 2); ; width *= 4) {
      const ranked = fuse(library, query, meaning, width);
      const distinct = collapseCopies(ranked, limit);
      const copies = distinct.reduce((sum, candidate) => sum + candidate.copies.length, 0);
      if (copies < width / 2 || width >= MAX_WIDTH) return distinct;
    }
  });
}
