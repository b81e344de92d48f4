import { isSmallWord } from '../text/language';
import { lexiconFor, withRoles, type Lexicon } from './lexicon';
import type { Clock } from './time/meanings';
import { readTimes } from './time/read-times';
import type { Piece } from './time/templates';
import { TIME, tokenize, type Token } from './tokens';

/** A question cut into words, each with what its language says of it. Nothing here depends on the notes. */
export interface Wording {
  text: string;
  lexicon: Lexicon;
  /** A date phrase is one of these. */
  tokens: Piece[];
}

// What is asked comes early in a question, and a pasted page is only searched for.
const MAX_CHARS_READ = 1000;

/** `lexicon` is given where the language is known, as for a part of a longer question. */
export function readWording(text: string, clock: Clock, lexicon?: Lexicon): Wording {
  const plain = tokenize(text.slice(0, MAX_CHARS_READ));
  const chosen = lexicon ?? lexiconFor(text, plain);
  return { text, lexicon: chosen, tokens: withRoles(readTimes(text, plain, chosen, clock), chosen) };
}

/** Whether a token says something about the subject. */
export function isContent({ word }: Token, { language }: Lexicon): boolean {
  return word !== TIME && !isSmallWord(word, language);
}
