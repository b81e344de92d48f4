import { isEverything } from '../../../shared/filter';
import type { Settings } from '../../../shared/settings';
import type { GateVerdict } from '../../../shared/trace';
import type { Searcher } from '../search/searcher';
import { searchTextOf } from '../search/search-text';
import type { Candidate } from '../search/candidate';
import type { Found } from '../evidence/evidence';
import { isWorthASlot } from '../search/own-words';
import { contentTerms, languageOf, type Language } from '../text/language';

// Evidence is on the scale of the reranker's logit. The weights and bars are fitted to the labelled sets.
const COVERAGE_WEIGHT = 8;
const STANDOUT_WEIGHT = 10;
// Without the reranker, cosine and coverage together stand in for it.
const FALLBACK = { weight: 30, offset: -23.5, similarityPerCoverage: 0.5 };
// A chat model can still decline, so it is spared only what is off the subject. Quotes have no such second chance.
const BARS = { model: 0.3, quotes: 4.3 };
// One step is the distance between the two bars.
const STRICTNESS = { lenient: -4, normal: 0, strict: 4 };
// The fewer the passages, the less likely that the best one matches by chance.
const FITTED_PASSAGES = 1000;
const EASING_PER_HALVING = 2;
// People ask about their own lives in other words than they wrote, which a reranker trained on web search marks down.
const EASING_FIRST_PERSON = 6;
// Unrelated passages stay under this, however few there are.
const LOWEST_BAR = -6;
// With only keywords to go by: where words are inflected or cut into pairs, a right passage holds far fewer of them.
const UNSTEMMED_POWERS: Partial<Record<Language, number>> = { en: 1, zh: 0.4, ja: 0.4 };
const JUDGED = 5;
const CROWD = { from: 3, to: 6 };

/** Whether the best passages are relevant enough for each way of answering. A comparison needs only one side to be. */
export function gate(
  searcher: Searcher,
  found: Found,
  strictness: Settings['strictness'],
): Record<keyof typeof BARS, GateVerdict> {
  const all = [found, ...(found.sides ?? [])].map((search) => weighSearch(searcher, search));
  const against = (bar: number): GateVerdict => {
    const verdicts = all.map(({ evidence, easing, skipsThreshold }) => {
      const needed = Math.max(LOWEST_BAR, bar - easing) + STRICTNESS[strictness];
      return { evidence, needed, passed: evidence >= needed || skipsThreshold };
    });
    return verdicts.reduce((chosen, verdict) => (!chosen.passed && verdict.passed ? verdict : chosen));
  };
  return { model: against(BARS.model), quotes: against(BARS.quotes) };
}

function weighSearch(
  searcher: Searcher,
  { plan, candidates: all }: Found,
): { evidence: number; easing: number; skipsThreshold: boolean } {
  const candidates = all.filter((candidate, rank) => isWorthASlot(candidate, rank, plan));
  const { keywords, filters } = searcher.index;
  const { patterns } = searchTextOf(plan.subject, plan.language, plan.exact);
  const dayTerms = contentTerms(plan.when?.said ?? '', plan.language);
  const weights = keywords.weights(patterns);
  const multilingual = searcher.embedder()?.spec.multilingual;
  const readsMeaning = (multilingual || plan.language === 'en') && !plan.conversation?.weight;
  const others = readsMeaning
    ? candidates.slice(CROWD.from, CROWD.to).flatMap(({ similarity }) => similarity ?? [])
    : [];
  const crowd = others.reduce((sum, similarity) => sum + similarity / others.length, 0);

  function weigh({ passage, relevance, inRange, exact, ...candidate }: Candidate): {
    evidence: number;
    skipsThreshold: boolean;
  } {
    // A passage of January need not say "January".
    const asked = weights.map((weight, i) => (inRange && dayTerms.includes(patterns[i] ?? '') ? 0 : weight));
    const held =
      keywords.coverage(passage.id, patterns, asked) ** (multilingual ? 1 : (UNSTEMMED_POWERS[plan.language] ?? 0.5));
    const similarity = (readsMeaning ? candidate.similarity : undefined) ?? FALLBACK.similarityPerCoverage * held;
    // Across languages no words are shared, and within most there is no stemmer to see that they are.
    const isForeign = multilingual && (plan.language !== 'en' || languageOf(passage.text) !== 'en');
    const coverage = isForeign ? Math.max(held, similarity) : held;
    const base =
      relevance === undefined
        ? FALLBACK.weight * (similarity + coverage) + FALLBACK.offset
        : relevance + COVERAGE_WEIGHT * coverage;
    const isListed = plan.subject === '' && (plan.when ? inRange : !isEverything(plan.filter));
    // These need no score: every word of the question, its exact terms, or the very days that it names.
    const skipsThreshold = held === 1 || exact === 1 || isListed || (inRange && plan.when?.kind !== 'period');
    return { evidence: base + STANDOUT_WEIGHT * (similarity - crowd), skipsThreshold };
  }

  const weighed = candidates.slice(0, JUDGED).map(weigh);
  const evidence = Math.max(FALLBACK.offset, ...weighed.map((it) => it.evidence));
  const halvings = Math.max(0, Math.log2(FITTED_PASSAGES / Math.max(1, filters.count(plan.filter, FITTED_PASSAGES))));
  const easing = EASING_PER_HALVING * halvings + (plan.isAboutSelf ? EASING_FIRST_PERSON : 0);
  return { evidence, easing, skipsThreshold: weighed.some(({ skipsThreshold }) => skipsThreshold) };
}
