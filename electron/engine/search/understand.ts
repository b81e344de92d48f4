import type { Message } from '../../../shared/contract';
import { contentTerms } from '../passages/stop-words';
import { compounds, terms } from '../passages/terms';

export interface Query {
  /** The question, with what a follow-up refers to. */
  text: string;
  terms: string[];
}

// Each term is a scan of its own, and a pasted page would have thousands.
const MAX_TERMS = 64;
const REFERS_BACK = /^\s*(?:and|what about|how about)\b|\b(?:it|its|that|they|them|he|she|his|her|there)\b/i;

export function understand(question: string, history: Message[]): Query {
  const previous = history.findLast(({ role }) => role === 'user')?.text;
  const followsUp = previous && (REFERS_BACK.test(question) || contentTerms(question).length === 0);
  const text = followsUp ? `${previous} ${question}` : question;
  const content = contentTerms(text);
  const wanted = [...compounds(text), ...(content.length > 0 ? content : terms(text))];
  return { text, terms: [...new Set(wanted)].slice(0, MAX_TERMS) };
}
