import type { NoteIndex } from './note-index';
import { editDistance, isCorrectable } from '../text/spelling';
import { termOf } from '../text/terms';

type Vocabulary = Pick<NoteIndex, 'words' | 'keywords'>;

const MAX_TRIED = 3;
// Two edits would turn a shorter word into almost any other.
const LETTERS_FOR_TWO_EDITS = 5;
// People shorten a word by leaving out its vowels, all but one at most.
const SHORT_FORM = /^(?=.{3,5}$)[^aeiou]*[aeiou]?[^aeiou]*$/;

function commonestFirst(words: string[], keywords: Vocabulary['keywords']): string[] {
  const rarity = keywords.weights(words.map(termOf));
  return words
    .map((word, i) => ({ word, rarity: rarity[i] ?? 0 }))
    .sort((a, b) => a.rarity - b.rarity)
    .map(({ word }) => word);
}

/** The words of the notes that are nearest to one that is in none, the commonest first. None for a word that is there. */
export function nearestWords({ words, keywords }: Vocabulary, typed: string): string[] {
  if (!isCorrectable(typed) || keywords.isInAnyNote(termOf(typed))) return [];
  const allowed = typed.length >= LETTERS_FOR_TWO_EDITS ? 2 : 1;
  const near = words
    .alike(typed)
    .map((word) => ({ word, edits: editDistance(typed, word) }))
    .filter(({ word, edits }) => edits <= allowed && keywords.isInAnyNote(termOf(word)));
  const fewest = Math.min(...near.map(({ edits }) => edits));
  const nearest = near.filter(({ edits }) => edits === fewest).map(({ word }) => word);
  return commonestFirst(nearest, keywords).slice(0, MAX_TRIED);
}

/** The words of the notes that this one may be short for, as "bday" is for "birthday". The commonest come first. */
export function longForms({ words, keywords }: Vocabulary, typed: string): string[] {
  if (!SHORT_FORM.test(typed)) return [];
  const inNotes = words.longFormsOf(typed).filter((word) => keywords.isInAnyNote(termOf(word)));
  return commonestFirst(inNotes, keywords);
}
