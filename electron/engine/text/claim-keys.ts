import { isSmallWord, type Language } from './language';
import { termOf, words } from './terms';
import { usualForm, withUsualTimes } from './numbers';

// Words about the answer rather than its subject.
const FILLER = new Set(
  `according additionally answer answers asked based besides certainly context finally following found furthermore hello help
  helps here hope however information instead later let mention mentioned mentions moreover note noted notes ok okay overall
  provided question said say says short source sources state stated states summary sure text then therefore thus today
  unfortunately wrote yes`.split(/\s+/),
);
// Long words that start alike are nearly always one word in two forms, in any language.
const KEY_CHARS = 6;

export const isFiller = (word: string): boolean => FILLER.has(word);
export const keyOf = (word: string): string =>
  /\d/.test(word) ? word : (usualForm(word) ?? termOf(word).slice(0, KEY_CHARS));

/** The words that carry a claim, each reduced to what its forms share. */
export function claimKeys(text: string, language: Language = 'en'): string[] {
  return [
    ...new Set(
      words(withUsualTimes(text)).flatMap((word) => (isSmallWord(word, language) || isFiller(word) ? [] : keyOf(word))),
    ),
  ];
}

export function keysIn(text: string): Set<string> {
  return new Set(words(withUsualTimes(text)).map(keyOf));
}

export function shareHeld(wanted: string[], held: Set<string>): number {
  return wanted.length === 0 ? 1 : wanted.filter((key) => held.has(key)).length / wanted.length;
}
