import type { Message } from '../../../shared/contract/questions';
import { contentTerms, type Language } from '../text/language';

export interface FollowUp {
  /** What was being talked about. */
  subject: string;
  /** The last question that named its subject, and any that leaned on it since. */
  questions: string;
  /** How much the question leans on that: from 0, for one that stands alone, to nearly 1. */
  lean: number;
}

const POINTS_BACK = /\b(?:it|its|that|this|these|those|they|them|their|he|she|his|her|him|there|one)\b/i;
// These only look like pointers.
const POINTS_NOWHERE = /\b(?:is|are|was|were) there\b|\bthere (?:is|are|was|were)\b|\bthis (?:week|month|year)\b/gi;
// Other languages are not read for pronouns, so there a question leans when it is very short.
const SHORT_QUESTION_CHARS = 12;
const ANSWER_CHARS = 400;
const QUESTION_CHARS = 400;
const MAX_QUESTIONS = 3;

function leanOf(question: string, language: Language): number {
  const subjects = contentTerms(question, language).length;
  const points =
    language === 'en'
      ? POINTS_BACK.test(question.replace(POINTS_NOWHERE, ''))
      : question.length <= SHORT_QUESTION_CHARS;
  if (subjects > 0 && !points) return 0;
  return subjects <= 2 ? 0.9 : 0.5;
}

export function followUpOf(question: string, history: Message[], language: Language): FollowUp | undefined {
  const asked = history
    .flatMap(({ role, text }) => (role === 'user' ? text.slice(0, QUESTION_CHARS) : []))
    .slice(-MAX_QUESTIONS);
  if (asked.length === 0) return undefined;
  const named = asked.findLastIndex((text) => leanOf(text, language) < 0.9);
  const questions = asked.slice(Math.max(0, named)).join(' ');
  const last = history.at(-1);
  const answer = last?.role === 'assistant' ? last.text.slice(0, ANSWER_CHARS) : '';
  return { subject: `${questions} ${answer}`.trim(), questions, lean: leanOf(question, language) };
}
