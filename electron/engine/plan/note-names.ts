import path from 'node:path';
import { noteName } from '../../../shared/note-name';
import { noteCalled } from '../store/link-targets';
import type { NoteIndex } from '../store/note-index';
import { terms } from '../text/terms';
import { stretchesOf, textOf, type Token } from './tokens';

const MAX_NAME_WORDS = 12;

export interface NamedNote {
  tokens: Token[];
  path: string;
}

/** The tokens' text without the ending of a possessive, as in "Ely's backlinks". */
export const nameOf = (question: string, tokens: Token[]): string => textOf(question, tokens).replace(/['’]s$/, '');

/** The longest stretch of the tokens that is a note's name and passes the test. */
export function noteNamedIn(
  question: string,
  tokens: Token[],
  index: NoteIndex,
  accepts: (stretch: Token[]) => boolean,
): NamedNote | undefined {
  for (const stretch of stretchesOf(tokens, MAX_NAME_WORDS)) {
    const note = accepts(stretch)
      ? (noteCalled(index, textOf(question, stretch)) ?? noteCalled(index, nameOf(question, stretch)))
      : undefined;
    if (note) return { tokens: stretch, path: note.path };
  }
  return undefined;
}

/** Each of the notes that the tokens name. */
export function notesNamedIn(
  question: string,
  tokens: Token[],
  index: NoteIndex,
  accepts: (stretch: Token[]) => boolean,
): NamedNote[] {
  const named = noteNamedIn(question, tokens, index, accepts);
  if (!named) return [];
  const others = tokens.filter((token) => !named.tokens.includes(token));
  return [named, ...notesNamedIn(question, others, index, accepts)];
}

/** The notes whose name has all these words. Failing that, some of the words may name a folder. */
export function notesNamedWith(words: string, { keywords }: NoteIndex): string[] {
  const wanted = terms(words);
  const holdsAll = (name: string): boolean => wanted.every((term) => terms(name).includes(term));
  const named = keywords
    .notesHeaded(wanted)
    .filter((note) => terms(noteName(note)).some((term) => wanted.includes(term)));
  const byName = named.filter((note) => holdsAll(noteName(note)));
  return byName.length > 0 ? byName : named.filter(holdsAll);
}

/** How alike two words are as names: 2 if they name notes of one folder, as two people do, 1 if of different folders, else 0. */
export function likenessAsNames(a: string, b: string, index: NoteIndex): number {
  const others = notesNamedWith(b, index);
  const notes = notesNamedWith(a, index).filter((note) => !others.includes(note));
  const folders = others.map((other) => path.posix.dirname(other));
  if (notes.some((note) => folders.includes(path.posix.dirname(note)))) return 2;
  return Number(notes.length > 0 && others.length > 0);
}
