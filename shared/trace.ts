import type { DayRange, Span } from './answer';

/** `spare` passages were good enough, but the answer did not need them. */
export type Fate = 'used' | 'spare' | 'weak' | 'duplicate' | 'over budget';

export interface TracedCandidate extends Span {
  path: string;
  score: number;
  keyword: number;
  similarity?: number;
  relevance?: number;
  fate: Fate;
}

export interface GateVerdict {
  evidence: number;
  needed: number;
  passed: boolean;
  /** The user asked for an answer all the same. */
  overruled?: boolean;
}

/** How an answer was found. */
export interface Trace {
  query: { text: string; keywords: string[]; filters: string[]; language: string; range?: DayRange };
  gate?: GateVerdict;
  candidates: TracedCandidate[];
  prompt?: { role: string; content: string }[];
  /** `prompt` and `answer` are the chat model's own counts. */
  tokens?: { estimated: number; window: number; prompt?: number; answer?: number };
  /** Milliseconds since the question was asked. */
  timings: { search: number; firstWord?: number; total: number };
}

const twoPlaces = (value: number | undefined): string => value?.toFixed(2) ?? '-';

export const CANDIDATE_COLUMNS = ['Note', 'Score', 'Keywords', 'Meaning', 'Reranker', 'Outcome'];

export function candidateCells({ path, score, keyword, similarity, relevance, fate }: TracedCandidate): string[] {
  return [path, ...[score, keyword, similarity, relevance].map(twoPlaces), fate];
}

/** The trace's single facts, each with its label. */
export function traceFacts({ query, gate, tokens, timings }: Trace): [string, string][] {
  const seconds = (ms: number): string => `${(ms / 1000).toFixed(2)} s`;
  const firstWord = timings.firstWord === undefined ? '' : `, first word ${seconds(timings.firstWord)}`;
  const facts: [string, string | undefined][] = [
    ['Understood as', query.text],
    ['Keywords', query.keywords.join(', ')],
    ['Filters', query.filters.join(', ')],
    ['Days', query.range && `${query.range.from} to ${query.range.to}`],
    [
      'Confidence',
      gate &&
        `${twoPlaces(gate.evidence)} against a bar of ${twoPlaces(gate.needed)}: ${gate.passed ? 'enough' : 'not enough'} to quote as the answer`,
    ],
    [
      'Tokens',
      tokens &&
        `${tokens.prompt ?? `about ${tokens.estimated}`} in the prompt, ${tokens.answer ?? 'unknown'} in the answer, window ${tokens.window}`,
    ],
    ['Time', `search ${seconds(timings.search)}${firstWord}, in all ${seconds(timings.total)}`],
  ];
  return facts.flatMap(([label, value]): [string, string][] => (value ? [[label, value]] : []));
}
