import type { Hit } from '../../../../shared/answer';
import type { LabelledQuestion } from '../../../../shared/contract/questions';

type Evidence = LabelledQuestion['evidence'];
type Place = Pick<Hit, 'path' | 'start' | 'end'>;

const NOTES_RANKED = 10;

export function mean(values: number[]): number | undefined {
  return values.length > 0 ? values.reduce((a, b) => a + b) / values.length : undefined;
}

/** How many characters of the span lie in any of the places. */
function covered(span: Place, places: Place[]): number {
  let [count, reached] = [0, span.start];
  for (const { start, end } of places.filter(({ path }) => path === span.path).sort((a, b) => a.start - b.start)) {
    count += Math.max(0, Math.min(end, span.end) - Math.max(start, reached));
    reached = Math.max(reached, end);
  }
  return count;
}

/** The share of evidence spans that the first `characters` of the hits cover at least half of. */
export function recallAt(characters: number, hits: Place[], evidence: Evidence): number | undefined {
  let left = characters;
  const read = hits.map(({ path, start, end }) => {
    const taken = Math.min(left, end - start);
    left -= taken;
    return { path, start, end: start + taken };
  });
  const spans = evidence.flatMap(({ path, start, end }) =>
    start !== undefined && end !== undefined ? { path, start, end } : [],
  );
  return mean(spans.map((span) => Number(covered(span, read) * 2 >= Math.max(1, span.end - span.start))));
}

/** Over notes, each ranked by its first hit, with binary relevance. */
export function ndcg(hits: Place[], evidence: Evidence): number {
  const relevant = new Set(evidence.map(({ path }) => path));
  const gain = (paths: Iterable<string>): number =>
    [...paths]
      .slice(0, NOTES_RANKED)
      .reduce((sum, path, rank) => sum + Number(relevant.has(path)) / Math.log2(rank + 2), 0);
  return gain(new Set(hits.map(({ path }) => path))) / gain(relevant);
}
