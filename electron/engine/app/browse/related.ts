import type { Hit } from '../../../../shared/answer';
import type { Searcher } from '../../search/searcher';
import { isBlank } from '../../notes/passages/standing';
import { toHit } from '../../search/candidate';
import { similarityOf } from '../../search/matcher';

const MAX_RELATED = 5;
// A long note's start says enough about it.
const PASSAGES_READ = 200;
const NEIGHBOURS = 200;
const MIN_SIMILARITY = 0.25;

/** The notes nearest to the mean of this one's passages, each with its nearest passage. */
export function relatedNotes(searcher: Searcher, path: string): Hit[] {
  const { index, vectorSearch } = searcher;
  const embedder = searcher.embedder();
  if (!embedder) return [];
  const vectorOf = ({ hash }: { hash: string }): Float32Array | undefined =>
    index.vectors.get(embedder.fingerprint, hash);
  const own = index.passages.ofNote(path, PASSAGES_READ).flatMap((passage) => vectorOf(passage) ?? []);
  if (own.length === 0) return [];
  const sum = own.reduce((total, vector) => total.map((value, i) => value + (vector[i] ?? 0)));
  const length = Math.hypot(...sum);
  const meaning = { embedder, vector: sum.map((value) => value / length) };

  const nearest = vectorSearch.nearest(
    embedder.fingerprint,
    meaning.vector,
    index.filters.count({ kind: 'path', path }, index.passages.count()) + NEIGHBOURS,
  );
  const hits = index.passages
    .byIds(index.vectors.passagesOf(nearest.map(({ id }) => id)))
    .flatMap((passage) => {
      const vector = passage.path !== path && !isBlank(passage) && vectorOf(passage);
      return vector ? toHit(passage, similarityOf(meaning, vector)) : [];
    })
    .filter(({ score }) => score >= MIN_SIMILARITY)
    .sort((a, b) => b.score - a.score);
  return hits.filter((hit, i) => hits.findIndex((other) => other.path === hit.path) === i).slice(0, MAX_RELATED);
}
