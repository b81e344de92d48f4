import { isSmallWord, languageOf, type Language } from '../text/language';
import {
  entriesOf,
  type FollowUpKind,
  type LanguageFile,
  type QuestionKind,
  type RequestKind,
  type Role,
} from '../text/language-file';
import { LANGUAGE_FILES } from '../text/languages/all';
import { termOf } from '../text/terms';
import { TIME, wordsIn, type Token } from './tokens';

export type Kind = QuestionKind | FollowUpKind | RequestKind;

/** A language file, made ready for looking words up. */
export interface Lexicon {
  language: Language;
  file: LanguageFile;
  /** The roles of each phrase, by its words with spaces between. */
  roles: Map<string, Role[]>;
  numbers: Map<string, number>;
  /** For each kind of example, the words that are a way of asking rather than a subject. */
  askingWords: Map<string, Set<string>>;
  /** The words that the classifier sees as they are. It sees any other only as some word. */
  known: Set<string>;
  /** The words of asking for a piece of work. */
  requestWords: Set<string>;
  /** The known words that are surely spelt right. A word of a single example may be one of its typos. */
  wellSpelt: Set<string>;
  /** The words of its synonyms, numbers, dates and operations, which help to tell the language. */
  nouns: Set<string>;
}

const MAX_PHRASE_WORDS = 6;
// A word that is in fewer of the unmarked examples is their subject, and says nothing about the kind of question.
const KNOWN_FROM_USES = 3;
const SUBJECT = /\[[^\]]*\](?:'s)?/g;
// These have no brackets, since nothing is taken out of them.
const UNMARKED: string[] = ['look-up', 'latest', 'count', 'continues'] satisfies Kind[];

/** The position of each entry among the lists, by its words. */
export function positionsOf(lists: string[] = []): Map<string, number> {
  return new Map(lists.flatMap((list, i) => entriesOf(list).map((entry) => [wordsIn(entry).join(' '), i] as const)));
}

/** The words of an example outside its subject. */
export const askingWordsIn = (example: string): string[] => wordsIn(example.replace(SUBJECT, ' '));

function usedAtLeast(times: number, words: string[]): string[] {
  return [...Map.groupBy(words, String)].flatMap(([word, uses]) => (uses.length >= times ? word : []));
}

function compile(language: Language, file: LanguageFile): Lexicon {
  const roles = new Map<string, Role[]>();
  for (const [role, list] of Object.entries(file.roles ?? {})) {
    for (const entry of entriesOf(list)) {
      const phrase = wordsIn(entry).join(' ');
      roles.set(phrase, [...(roles.get(phrase) ?? []), role as Role]);
    }
  }
  const askingWords = new Map<string, Set<string>>();
  const unmarked: string[] = [];
  for (const [kind, examples] of Object.entries(file.examples ?? {})) {
    const words = examples.flatMap(askingWordsIn);
    if (UNMARKED.includes(kind)) unmarked.push(...words);
    else askingWords.set(kind, new Set(words.filter((word) => !/\d/.test(word))));
  }
  const listed = [
    file.smallWords,
    ...roles.keys(),
    ...(file.dates?.months ?? []),
    ...Object.values(file.dates?.units ?? {}),
  ].flatMap(wordsIn);
  const known = new Set([
    ...listed,
    ...[...askingWords.values()].flatMap((words) => [...words]),
    ...usedAtLeast(KNOWN_FROM_USES, unmarked),
  ]);
  const inExamples = Object.values(file.examples ?? {}).flatMap((examples) =>
    wordsIn(examples.join(' ').replace(SUBJECT, ' ')),
  );
  const wellSpelt = new Set([...listed, ...usedAtLeast(2, inExamples).filter((word) => known.has(word))]);
  const { synonyms = {}, numbers = [], dates, figures } = file;
  const { total = '', mean = '', most = '', least = '', spent = '', series = '' } = figures?.words ?? {};
  const figureWords = [total, mean, most, least, spent, series];
  const lists = [synonyms, numbers, dates?.seasons ?? [], dates?.units ?? [], figureWords].flatMap((it) =>
    Object.values<string>(it),
  );
  const nouns = new Set(wordsIn(lists.join()).flatMap((word) => [word, `${word}s`]));
  const requests = Object.entries(file.requests ?? {}).map(
    ([kind, all]) => [kind, all.flatMap(askingWordsIn)] as const,
  );
  for (const [kind, words] of requests) askingWords.set(kind, new Set(words.filter((word) => !/\d/.test(word))));
  const requestWords = new Set(requests.flatMap(([kind]) => [...(askingWords.get(kind) ?? [])]));
  const numberWords = positionsOf(file.numbers);
  return { language, file, roles, nouns, wellSpelt, numbers: numberWords, askingWords, known, requestWords };
}

const compiled = new Map<Language, Lexicon>();

export function lexiconOf(language: Language): Lexicon {
  const lexicon = compiled.get(language) ?? compile(language, LANGUAGE_FILES[language] ?? { smallWords: '' });
  compiled.set(language, lexicon);
  return lexicon;
}

/** The lexicon that knows most of the words. That also tells a question as short as "letzte Woche". */
export function lexiconFor(question: string, all: Token[]): Lexicon {
  const tokens = all.filter(({ word }) => !/^\d/.test(word));
  const english = lexiconOf('en');
  const asksWith = ({ known, requestWords }: Lexicon, word: string): boolean =>
    known.has(word) || requestWords.has(word);
  const countIn = (lexicon: Lexicon): number =>
    tokens.filter(({ word }) => asksWith(lexicon, word) || lexicon.nouns.has(word)).length;
  /** "Films" is French too, and the "Los" of Los Angeles Spanish, so it takes more than that. */
  function isPlainly(lexicon: Lexicon): boolean {
    const own = tokens.filter(
      ({ word }) => asksWith(lexicon, word) && !asksWith(english, word) && !english.nouns.has(word),
    );
    return own.length > 1 || (countIn(lexicon) === tokens.length && own.some(({ word }) => word.length > 2));
  }
  const withExamples = Object.keys(LANGUAGE_FILES).filter((language) => LANGUAGE_FILES[language]?.examples);
  const rivals = withExamples.map(lexiconOf).filter((lexicon) => lexicon === english || isPlainly(lexicon));
  const bySmallWords = lexiconOf(languageOf(question));
  return rivals.reduce((best, rival) => (countIn(rival) > countIn(best) ? rival : best), bySmallWords);
}

/** Gives each token the roles of the longest phrase that it is part of, so the "no" of "no more than" negates nothing. */
export function withRoles(tokens: Token[], { roles }: Lexicon): Token[] {
  const result: Token[] = [];
  while (result.length < tokens.length) {
    let phrase = tokens.slice(result.length, result.length + MAX_PHRASE_WORDS);
    const rolesOf = (): Role[] | undefined => roles.get(phrase.map(({ word }) => word).join(' '));
    while (phrase.length > 1 && !rolesOf()) phrase = phrase.slice(0, -1);
    const found = rolesOf() ?? [];
    result.push(...phrase.map((token) => ({ ...token, roles: token.isQuoted ? [] : found })));
  }
  return result;
}

/** Whether a token only helps to ask a question of these kinds, as the "show" and "all" of "show all my books" do. */
export function isAskingWord(token: Token, { language, askingWords }: Lexicon, ...kinds: Kind[]): boolean {
  if (token.isQuoted || token.text.startsWith('#')) return false;
  if (token.word === TIME || isSmallWord(token.word, language)) return true;
  const forms = [token.word, token.word.replace(/s$/, '')];
  return kinds.some((kind) => forms.some((form) => askingWords.get(kind)?.has(form)));
}

/** A name without its spaces, hyphens and ending, so that "sci fi", "sci-fi" and "SciFi" are one. */
export const nameKey = (words: string[]): string => termOf(words.join(''));

const SYNONYMS = Map.groupBy(
  Object.values(LANGUAGE_FILES).flatMap(({ synonyms = {} }) =>
    Object.entries(synonyms).flatMap(([concept, list]) => entriesOf(list).map((entry) => ({ concept, entry }))),
  ),
  ({ concept }) => concept,
);

/** The words of every language for one thing, each as a question would have it. */
export function wordsFor(concept: string): string[][] {
  return (SYNONYMS.get(concept) ?? []).map(({ entry }) => wordsIn(entry));
}

export const concepts = (): string[] => [...SYNONYMS.keys()];
