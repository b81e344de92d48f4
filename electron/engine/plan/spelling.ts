import type { Spelling } from '../../../shared/plan';
import { nearestWords } from '../store/nearest-words';
import type { NoteIndex } from '../store/note-index';
import { editDistance, isCorrectable, letterBits } from '../text/spelling';
import { termOf } from '../text/terms';
import { tokenize, type Token } from './tokens';
import type { Wording } from './wording';

/** Tells which words are ordinary ones of the language, so that "garage" is no slip for the notes' "garbage". */
export type Dictionary = (words: string[]) => Promise<boolean[]>;

// Each costs a scan of the notes' vocabulary.
const MAX_WORDS_CORRECTED = 4;
const PASSAGES_SAMPLED = 8;
// In a shorter word, a slip leaves some other word as often as not.
const TELLING_LETTERS = 5;
// And two changed letters do so in any but a long one.
const LETTERS_FOR_TWO_EDITS = 8;

/** Letters swapped, doubled or left single: the commonest slips, and the least likely to make another word. */
function hasSameLetters(typed: string, word: string): boolean {
  return letterBits(typed) === letterBits(word) && editDistance(typed, word) === 1;
}

function lacksOneLetter(typed: string, word: string): boolean {
  return word.length >= TELLING_LETTERS && word.length === typed.length + 1 && editDistance(typed, word) === 1;
}

/** The word as the notes write it, if they always give it a capital. */
function asName({ keywords, passages }: NoteIndex, word: string): string | undefined {
  const sample = passages.byIds(keywords.someHolding(termOf(word), PASSAGES_SAMPLED));
  const uses = sample.flatMap(({ names, text }) => tokenize(`${names} ${text}`)).filter((token) => token.word === word);
  return uses.every(({ text }) => /^\p{Lu}/u.test(text)) ? uses[0]?.text : undefined;
}

/** `isSurelyWrong` is false where there is no dictionary to say that the typed word does not exist. */
function spellingOf(
  { word, text: typed }: Token,
  known: string[],
  index: NoteIndex,
  isSurelyWrong: boolean,
): Spelling | undefined {
  const inNotes = nearestWords(index, word);
  const candidates = [...known, ...inNotes];
  // "Wich" may be short, once a dictionary has said that it is no word. Without one, "lose" could become "loose".
  const isTelling = (other: string): boolean =>
    isSurelyWrong ? other.length >= TELLING_LETTERS || known.includes(other) : word.length > TELLING_LETTERS;
  const slip = candidates.find((other) => isTelling(other) && hasSameLetters(word, other));
  if (slip) return { typed, nearest: (inNotes.includes(slip) && asName(index, slip)) || slip, use: 'instead' };
  if (!isSurelyWrong) return undefined;
  const shortened = candidates.find((other) => lacksOneLetter(word, other));
  const nearest = shortened ?? inNotes[0];
  if (!nearest || (editDistance(word, nearest) > 1 && word.length < LETTERS_FOR_TWO_EDITS)) return undefined;
  // Marla may be someone who is not in the notes, and Marta's birthday would be no answer.
  const name = known.includes(nearest) ? undefined : asName(index, nearest);
  if (name) return { typed, nearest: name, use: 'never' };
  return { typed, nearest, use: shortened ? 'instead' : 'also' };
}

/** The question with its plain slips mended, and what was made of each word that is in no note. */
export async function checkSpelling(
  { text, tokens, lexicon }: Wording,
  index: NoteIndex,
  dictionary?: Dictionary,
): Promise<{ text: string; spellings: Spelling[] }> {
  const unknown = tokens
    .filter(({ word, isQuoted }) => isCorrectable(word) && !isQuoted && !lexicon.known.has(word))
    // "Amadou's" is in the notes if Amadou is.
    .filter(({ word }) => ![word, word.replace(/s$/, '')].some((form) => index.keywords.isInAnyNote(termOf(form))))
    .slice(0, MAX_WORDS_CORRECTED);
  const hasDictionary = dictionary !== undefined && lexicon.language === 'en';
  // "Annas" is Anna's, and a dictionary has only Anna.
  const forms = unknown.flatMap(({ word }) => [word, word.replace(/s$/, '')]);
  const isOrdinary = hasDictionary && unknown.length > 0 ? await dictionary(forms) : [];

  const spellings: Spelling[] = [];
  let mended = text;
  for (const [i, token] of [...unknown.entries()].toReversed()) {
    if (isOrdinary[2 * i] || isOrdinary[2 * i + 1]) continue;
    const spelling = spellingOf(token, [...lexicon.known], index, hasDictionary);
    if (!spelling) continue;
    if (spelling.use === 'instead') mended = mended.slice(0, token.start) + spelling.nearest + mended.slice(token.end);
    // Nobody needs telling that "wich" was read as "which".
    if (!lexicon.known.has(spelling.nearest)) spellings.unshift(spelling);
  }
  return { text: mended, spellings };
}
