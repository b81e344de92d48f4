import type { Fate, Trace, TracedCandidate } from '../../../shared/trace';
import type { Query } from '../question/understand';
import type { Candidate } from '../search/candidate';
import type { Found } from '../search/gather';

// A footer can have hundreds of copies, and a trace is saved with every answer.
const COPIES_TRACED = 3;

export function traceSearch(
  { query, candidates }: Found,
  fateOf: (candidate: Candidate) => Fate,
): Pick<Trace, 'query' | 'candidates'> {
  return {
    query: {
      text: query.standalone,
      keywords: query.topic.patterns,
      filters: query.filters.map(({ label }) => label),
      language: query.language,
      range: query.time?.range,
    },
    candidates: candidates.flatMap((candidate) => {
      const { score, keyword, similarity, relevance, passage, copies } = candidate;
      return [passage, ...copies.slice(0, COPIES_TRACED)].map(({ path, start, end }, i): TracedCandidate => {
        return {
          path,
          start,
          end,
          score,
          keyword,
          similarity,
          relevance,
          fate: i === 0 ? fateOf(candidate) : 'duplicate',
        };
      });
    }),
  };
}

/** A list or summary ranks nothing, and passes no gate. */
export function traceOfPlan(query: Query, ms: number): Trace {
  return { ...traceSearch({ query, candidates: [] }, () => 'used'), timings: { search: ms, total: ms } };
}
