import { embeddedText } from '../notes/passages/passage';
import { languageOf } from '../text/language';
import { terms, withPartsApart } from '../text/terms';
import type { Candidate } from './candidate';
import { likenessAcrossLanguages } from './matcher';
import type { Search, Searcher } from './searcher';

// The reranker's logits run from about -11 to 11.
const LOWEST_LOGIT = -12;
const LOGIT_WEIGHT = 0.04;

/** The multilingual reranker gives unrelated text about -6, so it would lift any foreign note over the English ones. */
function onEnglishScale(logit: number): number {
  return logit < 0 ? Math.max(LOWEST_LOGIT, 2 * logit) : logit;
}

/** The logit of each text as an answer. A foreign one, or one for a foreign question, has none without the multilingual reranker. */
export async function judgeRelevance(
  { reranker }: Pick<Searcher, 'reranker'>,
  question: string,
  texts: { text: string; isForeign: boolean }[],
): Promise<(number | undefined)[]> {
  const logits = new Map<object, number | undefined>();
  const asked = terms(question);
  for (const [isForeign, group] of Map.groupBy(texts, (it) => it.isForeign)) {
    const judged = await reranker(isForeign)?.(group.map(({ text }) => [question, withPartsApart(text, asked)]));
    const scaled = judged?.map(([logit = 0]) => (isForeign ? onEnglishScale(logit) : logit));
    for (const [i, text] of group.entries()) logits.set(text, scaled?.[i]);
  }
  return texts.map((text) => logits.get(text));
}

/** Blends a cross-encoder's reading of the best candidates into their scores. */
export async function rerank(
  searcher: Pick<Searcher, 'reranker' | 'rerankDepth'>,
  { subject, language }: Search,
  candidates: Candidate[],
): Promise<Candidate[]> {
  if (subject === '') return candidates;
  const best = candidates.slice(0, searcher.rerankDepth.get());
  const texts = best
    .map(({ passage }) => embeddedText(passage))
    .map((text) => ({ text, isForeign: language !== 'en' || languageOf(text) !== 'en' }));
  const began = performance.now();
  const logits = await judgeRelevance(searcher, subject, texts);
  const judged = logits.filter((logit) => logit !== undefined).length;
  if (judged === 0) return candidates;
  searcher.rerankDepth.record(judged, performance.now() - began);

  function reranked(candidate: Candidate, rank: number): Candidate {
    const relevance = logits[rank];
    // A passage that no reranker reads goes by its similarity, as if a translation of the question had a logit of 0.
    const estimate = LOWEST_LOGIT * (1 - likenessAcrossLanguages(candidate.similarity));
    const lift = LOGIT_WEIGHT * Math.max(0, (relevance ?? estimate) - LOWEST_LOGIT);
    return { ...candidate, relevance, score: candidate.score + candidate.weight * lift };
  }
  // No lift is less than nothing, so the candidates that were not read stay below.
  return [...best.map(reranked).sort((a, b) => b.score - a.score), ...candidates.slice(best.length)];
}
