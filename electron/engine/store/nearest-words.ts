import type { NoteIndex } from './note-index';
import { editDistance, isCorrectable } from '../text/spelling';
import { termOf } from '../text/terms';

const MAX_TRIED = 3;
// Two edits would turn a shorter word into almost any other.
const LETTERS_FOR_TWO_EDITS = 5;

/** The words of the notes that are nearest to one that is in none, the commonest first. None for a word that is there. */
export function nearestWords({ words, keywords }: Pick<NoteIndex, 'words' | 'keywords'>, typed: string): string[] {
  if (!isCorrectable(typed) || keywords.isInAnyNote(termOf(typed))) return [];
  const allowed = typed.length >= LETTERS_FOR_TWO_EDITS ? 2 : 1;
  const near = words
    .alike(typed)
    .map((word) => ({ word, edits: editDistance(typed, word) }))
    .filter(({ word, edits }) => edits <= allowed && keywords.isInAnyNote(termOf(word)));
  const fewest = Math.min(...near.map(({ edits }) => edits));
  const nearest = near.filter(({ edits }) => edits === fewest).map(({ word }) => word);
  const rarity = keywords.weights(nearest.map(termOf));
  return nearest
    .map((word, i) => ({ word, rarity: rarity[i] ?? 0 }))
    .sort((a, b) => a.rarity - b.rarity)
    .slice(0, MAX_TRIED)
    .map(({ word }) => word);
}
