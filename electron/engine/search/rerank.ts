import type { PairJudge } from '../models/models';
import { embeddedText } from '../notes/passages/passage';
import { languageOf } from '../text/language';
import type { Candidate } from './candidate';
import type { RerankDepth } from './rerank-depth';
import type { Search } from './searcher';

// The reranker's logits run from about -11 to 11.
const LOWEST_LOGIT = -12;
const LOGIT_WEIGHT = 0.04;
const LANGUAGE_JUDGED = 3;

/** Blends a cross-encoder's reading of the best candidates into their scores. It knows only English. */
export async function rerank(
  judge: PairJudge,
  depth: RerankDepth,
  { subject, language }: Search,
  candidates: Candidate[],
): Promise<Candidate[]> {
  const texts = candidates.slice(0, depth.get()).map(({ passage }) => embeddedText(passage));
  const isEnglish = language === 'en' && texts.slice(0, LANGUAGE_JUDGED).every((text) => languageOf(text) === 'en');
  if (!isEnglish || subject === '') return candidates;
  const began = performance.now();
  const logits = await judge(texts.map((text) => [subject, text]));
  depth.record(texts.length, performance.now() - began);
  return candidates
    .map((candidate, i) => {
      const relevance = logits[i]?.[0];
      // Never less than nothing, so the candidates that were not read stay below.
      const lift = LOGIT_WEIGHT * Math.max(0, (relevance ?? LOWEST_LOGIT) - LOWEST_LOGIT);
      return { ...candidate, relevance, score: candidate.score + candidate.weight * lift };
    })
    .sort((a, b) => b.score - a.score);
}
