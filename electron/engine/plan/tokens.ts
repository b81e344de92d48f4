import type { Span } from '../../../shared/answer';
import type { Role } from '../text/language-file';
import { fold } from '../text/terms';

/** A word of a question, with its place in it. */
export interface Token extends Span {
  /** As it was typed. */
  text: string;
  /** Folded and without its apostrophe, so that "haven't" and "havent" are one word. */
  word: string;
  /** Counts the commas and stops before it. */
  clause: number;
  roles: Role[];
  isQuoted: boolean;
}

/** Stands for a whole date phrase. No typed word can be this. */
export const TIME = '<time>';

// A short start such as the French l' or qu' is a word of its own. A number keeps its decimals, and a tag its parts.
const WORD = /(?:qu|\p{L})(?=['’]\p{L})|\d+(?:[.,]\d+)+|#[\p{L}\p{N}\p{M}/_-]+|[\p{L}\p{N}\p{M}]+(?:['’]\p{L}+)?/giu;
const ENDS_CLAUSE = /[,;:?!.](?:\s|$)|\s[-–—]\s/;
const QUOTATION = /(?<![\p{L}\p{N}])["“„«]([^"“”«»]{1,200})["”“»]/gu;

export function quotationsIn(text: string): (Span & { phrase: string })[] {
  return Array.from(text.matchAll(QUOTATION), ({ 0: whole, 1: phrase = '', index }) => ({
    phrase,
    start: index,
    end: index + whole.length,
  }));
}

export function tokenize(text: string): Token[] {
  const quotations = quotationsIn(text);
  const tokens: Token[] = [];
  for (const { 0: typed, index: start } of text.matchAll(WORD)) {
    const previous = tokens.at(-1);
    const isNewClause = previous !== undefined && ENDS_CLAUSE.test(text.slice(previous.end, start));
    tokens.push({
      text: typed,
      word: fold(typed).replace(/['#/_-]/g, ''),
      start,
      end: start + typed.length,
      clause: (previous?.clause ?? 0) + Number(isNewClause),
      roles: [],
      isQuoted: quotations.some((quotation) => quotation.start < start && start < quotation.end),
    });
  }
  return tokens;
}

/** The words of a phrase of a language file or of the notes, as a question would have them. */
export const wordsIn = (phrase: string): string[] => tokenize(phrase).map(({ word }) => word);

export function has(token: Token | undefined, ...roles: Role[]): boolean {
  return token !== undefined && roles.some((role) => token.roles.includes(role));
}

export const anyHas = (tokens: Token[], ...roles: Role[]): boolean => tokens.some((token) => has(token, ...roles));

/** The question's own text from the first of the tokens to the last. */
export function textOf(question: string, tokens: Token[]): string {
  return question.slice(tokens[0]?.start ?? 0, tokens.at(-1)?.end ?? 0);
}

/** The question with these spans taken out. */
export function without(question: string, spans: Span[]): string {
  const inOrder = spans.toSorted((a, b) => a.start - b.start);
  const kept = inOrder.map((span, i) => question.slice(inOrder[i - 1]?.end ?? 0, span.start));
  return [...kept, question.slice(inOrder.at(-1)?.end ?? 0)].join('').replace(/ {2,}/g, ' ').trim();
}

/** The unbroken stretches of tokens that pass the test, each within one clause. */
export function runsOf(tokens: Token[], passes: (token: Token) => boolean): Token[][] {
  const runs: Token[][] = [];
  for (const [i, token] of tokens.entries()) {
    if (!passes(token)) continue;
    const run = runs.at(-1);
    const goesOn = run?.at(-1) === tokens[i - 1] && tokens[i - 1]?.clause === token.clause;
    if (run && goesOn) run.push(token);
    else runs.push([token]);
  }
  return runs;
}

/** Every stretch of up to `most` tokens, the longest first. */
export function stretchesOf(tokens: Token[], most: number): Token[][] {
  const stretches: Token[][] = [];
  for (let length = Math.min(most, tokens.length); length > 0; length--) {
    for (let at = 0; at + length <= tokens.length; at++) stretches.push(tokens.slice(at, at + length));
  }
  return stretches;
}
