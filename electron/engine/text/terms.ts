import { stripVTControlCharacters } from 'node:util';
import { decodeHTMLStrict } from 'entities';
import { stem } from 'porter2';

// Scripts written without spaces. Korean has them, but glues particles onto its words.
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const LETTER = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}])`;
const WORD = new RegExp(String.raw`([${UNSPACED}]+)|${LETTER}+(?:(?:\+\+|#)(?!${LETTER}))?`, 'gu');
// Accents, Hebrew points, Arabic vowel signs, and invisible characters. Marks that spell, as in Thai, stay.
const OPTIONAL_MARKS =
  /[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670\ufe00-\ufe0f]|[\u0640\u00ad\u200b-\u200f\ufeff]/g;
const LETTER_FORMS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
  '’': "'",
  ة: 'ه',
  ى: 'ي',
};
// 1,250 is 1250, unless more commas show it to be two cells of a row.
const GROUPED_NUMBER = /(?<![\d,.])\d{1,3}(?:,\d{3})+(?!\d|,\S)/g;
// v2.4 is 2.4.
const VERSION_PREFIX = /\bv(?=\d)/g;
// Arabic writes "the", "and", "with" and "for" as part of the next word, and its endings vary too.
const ARABIC_AFFIXES = /^و?(?:[بكف]?ال|لل)(?=..)|(?<=...)(?:ها|ان|ات|ون|ين|يه|ه|ي)$/g;
// Such as resetQuotaCache, parseHTML or XMLReader. A run with digits all through it is more likely a key.
const CAMEL_CASE =
  /(?<![\p{L}\p{N}])(?=\p{L}{0,60}(?:\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}{2}))\p{L}{4,64}(?=\d{0,4}(?![\p{L}\p{N}]))/gu;
const WORD_PART = /\p{Lu}{2,}(?!\p{Ll})|\p{Lu}?\p{Ll}{2,}/gu;
// Longer runs are hashes and the like, which their start identifies.
const MAX_TERM_CHARS = 64;
// A few thousand words make up nearly all of any text.
const TERMS_KEPT = 10_000;

/** Makes case, accents and Unicode forms not matter. */
export function fold(text: string): string {
  if (!/[^ -~\s]/.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(OPTIONAL_MARKS, '')
    .replace(/[ßæœøłđıς’ةى]/g, (letter) => LETTER_FORMS[letter] ?? letter)
    .normalize('NFC');
}

function pairs(run: string): string[] {
  const characters = Array.from(run);
  return characters.length === 1 ? characters : characters.slice(1).map((next, i) => `${characters[i]}${next}`);
}

/** The folded words of a text in order, with overlapping pairs of characters for unspaced scripts. */
export function words(text: string): string[] {
  const bare = fold(decodeHTMLStrict(stripVTControlCharacters(text)))
    .replace(GROUPED_NUMBER, (number) => number.replaceAll(',', ''))
    .replace(VERSION_PREFIX, '');
  return Array.from(bare.matchAll(WORD)).flatMap(([word, unspaced]) =>
    unspaced ? pairs(unspaced) : word.slice(0, MAX_TERM_CHARS).toWellFormed(),
  );
}

/** The text, and after it the parts of its camelCase words, where they break no phrase. */
export function withWordParts(text: string): string {
  const parts = text.match(CAMEL_CASE)?.join(' ').match(WORD_PART) ?? [];
  return [text, ...new Set(parts)].join('\n');
}

/** A model reads a camelCase word as nonsense, so one that has a part among these terms is written as its parts. */
export function withPartsApart(text: string, wanted: string[]): string {
  return text.replace(CAMEL_CASE, (word) => {
    const parts = word.match(WORD_PART)?.join(' ') ?? '';
    const isWanted = (some: string): boolean => terms(some).some((term) => wanted.includes(term));
    return isWanted(parts) && !isWanted(word) ? parts : word;
  });
}

const known = new Map<string, string>();

export function termOf(word: string): string {
  let term = known.get(word);
  if (term !== undefined) return term;
  term = /^[a-z]+$/.test(word) ? stem(word) : word.replace(ARABIC_AFFIXES, '');
  if (known.size >= TERMS_KEPT) known.clear();
  known.set(word, term);
  return term;
}

/** Chinese, Japanese and Korean have words of one character, which no pair would match. */
export function singleCharacters(text: string): string[] {
  return fold(text).match(/[\p{sc=Han}\p{sc=Hangul}]/gu) ?? [];
}

export function terms(text: string): string[] {
  return words(text).map(termOf);
}

/** A text's terms with spaces between, which is how the index is asked for words in a row. */
export function phraseOf(text: string): string {
  return terms(text).join(' ');
}
