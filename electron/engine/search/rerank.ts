import type { PairJudge } from '../models/models';
import { embeddedText } from '../notes/passages/passage';
import { languageOf } from '../text/language';
import type { Candidate } from './candidate';
import { likenessAcrossLanguages } from './matcher';
import type { RerankDepth } from './rerank-depth';
import type { Search } from './searcher';

// The reranker's logits run from about -11 to 11.
const LOWEST_LOGIT = -12;
const LOGIT_WEIGHT = 0.04;

/** Blends a cross-encoder's reading of the best candidates into their scores. It knows only English. */
export async function rerank(
  judge: PairJudge,
  depth: RerankDepth,
  { subject, language }: Search,
  candidates: Candidate[],
): Promise<Candidate[]> {
  const best = candidates.slice(0, depth.get());
  const readable = best.filter(({ passage }) => languageOf(embeddedText(passage)) === 'en');
  if (language !== 'en' || subject === '' || readable.length === 0) return candidates;
  const began = performance.now();
  const logits = await judge(readable.map(({ passage }) => [subject, embeddedText(passage)]));
  depth.record(readable.length, performance.now() - began);

  function reranked(candidate: Candidate): Candidate {
    const relevance = logits[readable.indexOf(candidate)]?.[0];
    // A passage in another language goes by its similarity, as if a translation of the question had a logit of 0.
    const estimate = LOWEST_LOGIT * (1 - likenessAcrossLanguages(candidate.similarity));
    const lift = LOGIT_WEIGHT * Math.max(0, (relevance ?? estimate) - LOWEST_LOGIT);
    return { ...candidate, relevance, score: candidate.score + candidate.weight * lift };
  }
  // No lift is less than nothing, so the candidates that were not read stay below.
  return [...best.map(reranked).sort((a, b) => b.score - a.score), ...candidates.slice(best.length)];
}
