// People type names without their capitals, so the notes have to tell which words are names.
import type { NoteIndex } from '../store/note-index';
import { fold, termOf } from '../text/terms';
import { tokenize, type Token } from './tokens';

const PASSAGES_SAMPLED = 8;
// In "my mum's birthday", "mum" is as good as a name.
const OWNER = /['’]s$/;
const hasCapital = (text: string): boolean => /^\p{Lu}/u.test(text);

function sampleWith({ keywords, passages }: NoteIndex, word: string): string[] {
  const sample = passages.byIds(keywords.someHolding(termOf(word), PASSAGES_SAMPLED));
  return sample.map(({ names, text }) => `${names}\n${text}`);
}

/** The word as the notes write it, if they always give it a capital. */
export function asName(index: NoteIndex, word: string): string | undefined {
  const uses = sampleWith(index, word)
    .flatMap(tokenize)
    .filter((token) => token.word === word);
  return uses.every(({ text }) => hasCapital(text)) ? uses[0]?.text : undefined;
}

/** Any word has a capital where it opens a sentence, so at least one use must be inside one. */
function isNameInNotes(index: NoteIndex, word: string): boolean {
  const sample = sampleWith(index, word).join('\n');
  const uses = Array.from(sample.matchAll(/\p{L}+/gu)).filter(([text]) => termOf(fold(text)) === termOf(word));
  const isInside = ({ index: at }: RegExpExecArray): boolean => /[\p{Ll},] \[{0,2}$/u.test(sample.slice(at - 4, at));
  return uses.every(([text]) => hasCapital(text)) && uses.some(isInside);
}

/** The words that were typed with a capital inside the question or as an owner, or that the notes write as a name. */
export function namesAmong(tokens: Token[], index: NoteIndex): string[] {
  const isTypedSo = ({ start, text }: Token): boolean =>
    (start > 0 && text.length > 1 && hasCapital(text)) || OWNER.test(text);
  return tokens.filter((token) => isTypedSo(token) || isNameInNotes(index, token.word)).map(({ text }) => text);
}
