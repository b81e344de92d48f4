// The folder supplies the words for its own tags, properties, values and folders.
import path from 'node:path';
import { anyOf, type Filter } from '../../../../shared/filter';
import type { NoteIndex } from '../../store/note-index';
import { editDistance } from '../../text/spelling';
import { concepts, nameKey, wordsFor } from '../lexicon';
import { stretchesOf, wordsIn, type Token } from '../tokens';

/** What some names stand for. Each can be found by its spellings and its synonyms. */
export interface Vocabulary<T> {
  add(name: string, meaning: T): void;
  get(words: string[]): T[];
  /** For a word that is no name as it stands: an abbreviation, such as "chem" for chemistry, or a slip. */
  guess?(word: string): T[];
}

/** Words of a question that are a name in the notes. */
export interface Name<T> {
  tokens: Token[];
  meanings: T[];
}

const MAX_NAME_WORDS = 6;
// Longer values are prose, which nobody lists by.
const MAX_NAME_CHARS = 60;
// Fewer letters start too many words, and in fewer a slip makes another word.
const LETTERS_NEEDED = { abbreviation: 4, slip: 6 };
// These group words that are alike in one respect, and do not mean the same.
const NOT_SYNONYMS = ['kind', 'madeOn', 'toCome', 'underWay', 'yes'];

const SYNONYMS = new Map<string, string[]>();
for (const concept of concepts().filter((it) => !NOT_SYNONYMS.includes(it))) {
  const keys = wordsFor(concept).map(nameKey);
  for (const key of keys) SYNONYMS.set(key, [...new Set([...(SYNONYMS.get(key) ?? []), ...keys])]);
}

/** Whether a name is one of the words for a concept, to the letter: "reading" is under way and "read" is not. */
export function means(name: string, concept: string): boolean {
  const spelled = wordsIn(name).join('');
  return wordsFor(concept).some((words) => words.join('') === spelled);
}

/** "Reading" and "read" share a stem, and are opposite states. */
const keyOf = (words: string[]): string =>
  words.at(-1)?.endsWith('ing') && means(words.join(' '), 'underWay') ? words.join('') : nameKey(words);

export function createVocabulary<T>(): Vocabulary<T> {
  const meanings = new Map<string, T[]>();
  const find = (key: string): T[] =>
    meanings.get(key) ?? (SYNONYMS.get(key) ?? []).flatMap((synonym) => meanings.get(synonym) ?? []);
  return {
    add(name, meaning) {
      if (name.length > MAX_NAME_CHARS) return;
      const key = keyOf(wordsIn(name));
      meanings.set(key, [...(meanings.get(key) ?? []), meaning]);
    },
    get: (words) => find(keyOf(words)),
    guess(word) {
      const typed = keyOf([word]);
      const abbreviates = (short: string, long: string): boolean =>
        short.length >= LETTERS_NEEDED.abbreviation && long.startsWith(short);
      const isSlip = (key: string): boolean => typed.length >= LETTERS_NEEDED.slip && editDistance(typed, key) === 1;
      const shortened = [...meanings.keys()].filter((key) => abbreviates(key, word) || abbreviates(word, key));
      const [only, ...others] =
        shortened.length > 0 ? shortened : [...new Set([...meanings.keys(), ...SYNONYMS.keys()])].filter(isSlip);
      return only && others.length === 0 ? find(only) : [];
    },
  };
}

/** Where the vocabulary's names stand among the tokens. A longer name wins over one that it overlaps. */
export function namesIn<T>(
  tokens: Token[],
  vocabulary: Pick<Vocabulary<T>, 'get' | 'guess'>,
  accepts: (stretch: Token[]) => boolean,
  mayGuess: (token: Token) => boolean = () => false,
): Name<T>[] {
  const found: Name<T>[] = [];
  for (const stretch of stretchesOf(tokens, MAX_NAME_WORDS)) {
    if (!accepts(stretch) || found.some((name) => stretch.some((token) => name.tokens.includes(token)))) continue;
    const [only] = stretch.length === 1 ? stretch : [];
    let meanings = vocabulary.get(stretch.map(({ word }) => word));
    if (meanings.length === 0 && only && mayGuess(only)) meanings = vocabulary.guess?.(only.word) ?? [];
    if (meanings.length > 0) found.push({ tokens: stretch, meanings });
  }
  return found.sort((a, b) => (a.tokens[0]?.start ?? 0) - (b.tokens[0]?.start ?? 0));
}

export function folderVocabulary({ notes }: NoteIndex): Vocabulary<Filter> {
  const vocabulary = createVocabulary<Filter>();
  // Many number their folders, as in "20 Projects".
  for (const folder of notes.folders()) {
    const name = path.posix.basename(folder);
    const unnumbered = name.replace(/^[\d.]+[ _-]+(?=\p{L})/u, '');
    for (const spelling of new Set([name, unnumbered])) vocabulary.add(spelling, { kind: 'path', path: folder });
  }
  return vocabulary;
}

/** A nested tag also goes by each tag above it, and by its last step. */
export function addTags(vocabulary: Vocabulary<Filter>, tags: string[]): Vocabulary<Filter> {
  const widened = tags.flatMap((tag) => tag.split('/').map((_, i, steps) => steps.slice(0, i + 1).join('/')));
  for (const tag of new Set(widened)) {
    for (const name of new Set([tag, path.posix.basename(tag)])) vocabulary.add(name, { kind: 'tag', tag });
  }
  return vocabulary;
}

/** The values of the properties that say what a note is, such as `type: book`. */
export function kindVocabulary({ facts }: NoteIndex): Vocabulary<Filter> {
  const vocabulary = createVocabulary<Filter>();
  for (const key of new Set(wordsFor('kind').map((words) => words.join(' ')))) {
    for (const value of facts.values(key)) vocabulary.add(value, { kind: 'property', key, value });
  }
  return vocabulary;
}

export const anyMeaning = ({ meanings }: { meanings: Filter[] }): Filter => anyOf(...new Set(meanings));
