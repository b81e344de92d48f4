import { describeFilter } from '../../../shared/describe-filter';
import { partsOf } from '../../../shared/filter';
import type { Plan } from '../../../shared/plan';
import type { Fate, Trace, TracedCandidate } from '../../../shared/trace';
import type { Candidate } from '../search/candidate';
import { searchTextOf } from '../search/search-text';
import { ownWordsOf } from '../search/searcher';

// A footer can have hundreds of copies, and a trace is saved with every answer.
const COPIES_TRACED = 3;

export function traceSearch(
  plan: Plan,
  candidates: Candidate[],
  fateOf: (candidate: Candidate) => Fate,
): Pick<Trace, 'query' | 'candidates'> {
  const { subject, language, filter, when, exact } = plan;
  return {
    query: {
      text: subject,
      keywords: searchTextOf(ownWordsOf(plan), language, exact).patterns,
      filters: partsOf(filter).map((part) => describeFilter(part)),
      language,
      range: when && { from: when.from, to: when.to },
    },
    candidates: candidates.flatMap((candidate) => {
      const { score, keyword, similarity, relevance, passage, copies } = candidate;
      return [passage, ...copies.slice(0, COPIES_TRACED)].map(({ path, start, end }, i): TracedCandidate => {
        const fate = i === 0 ? fateOf(candidate) : 'duplicate';
        return { path, start, end, score, keyword, similarity, relevance, fate };
      });
    }),
  };
}

/** A list or summary ranks nothing, and passes no gate. */
export function traceOfPlan(plan: Plan, ms: number): Trace {
  return { ...traceSearch(plan, [], () => 'used'), timings: { search: ms, total: ms } };
}
