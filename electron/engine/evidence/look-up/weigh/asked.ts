import type { Plan } from '../../../../../shared/plan';
import { searchTextOf } from '../../../search/search-text';
import { ownWordsOf } from '../../../search/searcher';
import { holds } from '../../../store/common-words';
import type { KeywordStore } from '../../../store/keyword-store';
import type { Pattern } from '../../../store/match-syntax';
import { contentTerms } from '../../../text/language';
import { terms } from '../../../text/terms';

/** One of the words that an answer should be about. */
export interface Keyword {
  pattern: Pattern;
  /** Its share of the question. A rare word has more. */
  share: number;
  isInNotes: boolean;
  isName: boolean;
  /** Which word of the subject it comes from, or -1. */
  position: number;
}

/** What entries are measured against. */
export interface Asked {
  plan: Plan;
  /** What the reranker and the reader are asked. Given the last question too, they would answer that again. */
  question: string;
  /** The subject, cut at its spaces. */
  words: string[];
  keywords: Keyword[];
  /** Those of the conversation that a follow-up leans on. */
  earlier: Keyword[];
  /** Those of them that only the last answer had. They are who "she" is. */
  told: Keyword[];
}

export const wordsOf = (text: string): string[] => text.split(/\s+/).filter(Boolean);

/** Whether the answer must come from the entry of certain days. What is still to come was written of earlier. */
export function asksOfDay({ when, today }: Plan): boolean {
  return when !== undefined && when.kind !== 'period' && when.from <= today;
}

/** Gives a test of whether the text holds a keyword. */
export function holdsTest(text: string): (keyword: Keyword) => boolean {
  const held = terms(text).join(' ');
  return ({ pattern }) => holds(held, pattern);
}

export function shareOf(keywords: Keyword[], test: (keyword: Keyword) => boolean): number {
  return keywords.filter(test).reduce((sum, { share }) => sum + share, 0);
}

export function keywordsOf(text: string, plan: Plan, store: KeywordStore): Keyword[] {
  const { language, subject, when, names = [] } = plan;
  // An entry of January need not say "January".
  const isOfDays = holdsTest(when?.said ?? '');
  const isNamed = holdsTest(names.join(' '));
  const tests = wordsOf(subject).map(holdsTest);
  const patterns = contentTerms(text, language).length > 0 ? searchTextOf(text, language).patterns : [];
  const weights = store.weights(patterns);
  const keywords = patterns
    .map((pattern, i) => ({ pattern, share: weights[i] ?? 0, isInNotes: true, isName: false, position: -1 }))
    .filter((keyword) => !isOfDays(keyword));
  const total = shareOf(keywords, () => true) || 1;
  return keywords.map((keyword) => ({
    pattern: keyword.pattern,
    share: keyword.share / total,
    isInNotes: store.isInAnyNote(keyword.pattern),
    isName: isNamed(keyword),
    position: tests.findLastIndex((test) => test(keyword)),
  }));
}

export function askedBy(plan: Plan, store: KeywordStore): Asked {
  const { subject, conversation } = plan;
  const isFollowUp = conversation !== undefined && conversation.chanceOfNew === undefined;
  const earlier = isFollowUp ? keywordsOf(conversation.weight ? conversation.earlier : subject, plan, store) : [];
  const isAsked = holdsTest(subject);
  return {
    plan,
    question: conversation?.weight && !conversation.rejected ? conversation.asked : subject,
    words: wordsOf(subject),
    keywords: keywordsOf(ownWordsOf(plan), plan, store),
    earlier,
    told: conversation?.rejected ? [] : earlier.filter((keyword) => !isAsked(keyword)),
  };
}

/** No entry after this day can tell how things stood. */
export function lastDayOf({ today, when }: Plan): string {
  return when && when.to < today ? when.to : today;
}
