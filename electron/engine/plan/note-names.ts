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

/** The longest stretch of the tokens that is a note's name and passes the test. */
export function noteNamedIn(
  question: string,
  tokens: Token[],
  index: NoteIndex,
  accepts: (stretch: Token[]) => boolean,
): NamedNote | undefined {
  for (const stretch of stretchesOf(tokens, MAX_NAME_WORDS)) {
    const note = accepts(stretch) ? noteCalled(index, textOf(question, stretch)) : undefined;
    if (note) return { tokens: stretch, path: note.path };
  }
  return undefined;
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

/** Whether two words are in the names of different notes of one folder, as two people or two recipes are. */
export function nameSiblings(a: string, b: string, index: NoteIndex): boolean {
  const others = notesNamedWith(b, index);
  const notes = notesNamedWith(a, index).filter((note) => !others.includes(note));
  return notes.some((note) => others.some((other) => path.posix.dirname(note) === path.posix.dirname(other)));
}
