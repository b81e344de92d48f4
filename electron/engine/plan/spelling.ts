import type { Spelling } from '../../../shared/plan';
import { longForms, nearestWords } from '../store/nearest-words';
import type { NoteIndex } from '../store/note-index';
import { isSmallWord } from '../text/language';
import { editDistance, isCorrectable, letterBits } from '../text/spelling';
import { termOf } from '../text/terms';
import { asName } from './names';
import type { Token } from './tokens';
import type { Wording } from './wording';

/** Tells which words are ordinary ones of the language, so that "garage" is no slip for the notes' "garbage". */
export type Dictionary = (words: string[]) => Promise<boolean[]>;

// Each costs a scan of the notes' vocabulary.
const MAX_WORDS_CORRECTED = 4;
// The letters that a word needs before each change is trusted. The shorter it is, the likelier that it is another word.
const LETTERS_NEEDED = { slip: 4, droppedLetter: 5, slipWithoutDictionary: 6, twoEdits: 8 };

/** Letters swapped, doubled or left single: the commonest slips, and the least likely to make another word. */
function isSlipFor(typed: string, word: string): boolean {
  return letterBits(typed) === letterBits(word) && editDistance(typed, word) === 1;
}

function lacksOneLetter(typed: string, word: string): boolean {
  return (
    word.length >= LETTERS_NEEDED.droppedLetter && word.length === typed.length + 1 && editDistance(typed, word) === 1
  );
}

/** What the dictionary makes of a word. It is empty where there is none. */
interface Meaning {
  isOrdinary?: boolean;
  /** The ordinary word of the notes that it is short for. */
  longForm?: string;
}

// "Annas" is Anna's, and both the notes and a dictionary have only Anna.
const formsOf = ({ word }: Token): string[] => [word, word.replace(/s$/, '')];

async function meaningOf(token: Token, index: NoteIndex, dictionary: Dictionary): Promise<Meaning> {
  if ((await dictionary(formsOf(token))).includes(true)) return { isOrdinary: true };
  const forms = longForms(index, token.word);
  const areOrdinary = await dictionary(forms);
  return { isOrdinary: false, longForm: forms.find((form, i) => areOrdinary[i] && !asName(index, form)) };
}

/** `known` is the words of asking. */
function spellingOf(
  token: Token,
  known: string[],
  index: NoteIndex,
  { isOrdinary, longForm }: Meaning,
): Spelling | undefined {
  const { word, text: typed } = token;
  const mayBeName = token.start > 0 && /^\p{Lu}/u.test(typed);
  if (isOrdinary && !mayBeName) return undefined;
  const inNotes = nearestWords(index, word);
  const candidates = isOrdinary ? [] : [...known, ...inNotes];

  const isLongEnough = (other: string): boolean =>
    isOrdinary === undefined
      ? word.length >= LETTERS_NEEDED.slipWithoutDictionary
      : other.length >= LETTERS_NEEDED.slip || known.includes(other);
  const slip = candidates.find((other) => isLongEnough(other) && isSlipFor(word, other));
  if (slip) return { typed, nearest: (!known.includes(slip) && asName(index, slip)) || slip, use: 'instead' };

  const shortened = candidates.find((other) => lacksOneLetter(word, other));
  if (longForm && !shortened && !mayBeName) return { typed, nearest: longForm, use: 'instead' };
  const nearest = shortened ?? inNotes[0];
  if (!nearest || (editDistance(word, nearest) > 1 && word.length < LETTERS_NEEDED.twoEdits)) return undefined;
  // Marla may be someone who is not in the notes, and Marta's birthday would be no answer.
  const name = known.includes(nearest) ? undefined : asName(index, nearest);
  if (name && (mayBeName || isOrdinary === false)) return { typed, nearest: name, use: 'never' };
  return isOrdinary === false ? { typed, nearest, use: shortened ? 'instead' : 'also' } : undefined;
}

/** The question with its plain slips mended, and what was made of each word that is in no note. */
export async function checkSpelling(
  { text, tokens, lexicon }: Wording,
  index: NoteIndex,
  dictionary?: Dictionary,
): Promise<{ text: string; spellings: Spelling[] }> {
  const unknown = tokens
    .filter(
      ({ word, isQuoted }) =>
        isCorrectable(word) && !isQuoted && !lexicon.wellSpelt.has(word) && !lexicon.nouns.has(word),
    )
    .filter(({ word }) => !lexicon.requestWords.has(word))
    .filter((token) => !formsOf(token).some((form) => index.keywords.isInAnyNote(termOf(form))))
    .slice(0, MAX_WORDS_CORRECTED);

  const spellings: Spelling[] = [];
  let mended = text;
  // From the end, so that mending one word does not move the next.
  for (const token of unknown.toReversed()) {
    const meaning = lexicon.language === 'en' && dictionary ? await meaningOf(token, index, dictionary) : {};
    const spelling = spellingOf(token, [...lexicon.wellSpelt], index, meaning);
    if (!spelling) continue;
    if (spelling.use === 'instead') mended = mended.slice(0, token.start) + spelling.nearest + mended.slice(token.end);
    // Nobody needs telling that "wich" was read as "which".
    const isAskingWord = isSmallWord(spelling.nearest, lexicon.language) || lexicon.roles.has(spelling.nearest);
    if (!isAskingWord) spellings.unshift(spelling);
  }
  return { text: mended, spellings };
}
