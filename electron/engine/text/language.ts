import { LANGUAGE_FILES } from './languages/all';
import { termOf, words } from './terms';

/** The code of a file in languages/, or "zh", "ja" or "other". */
export type Language = string;

const LISTS = new Map(Object.entries(LANGUAGE_FILES).map(([code, file]) => [code, new Set(words(file.smallWords))]));
const SAMPLE_CHARS = 2000;
// Technical notes in any language are full of English names, so a minority of other letters decides.
const OTHER_SCRIPT_SHARE = 0.25;
// English borrows a café or two. Polish, Turkish and Vietnamese have accents everywhere.
const ACCENTED_SHARE = 0.05;

/** A guess by script and small words. English wins a tie, such as a few keywords. */
export function languageOf(text: string, fewestWords = 2): Language {
  const sample = text.slice(0, SAMPLE_CHARS);
  const count = (pattern: RegExp): number => sample.match(pattern)?.length ?? 0;
  // Most text has no letter outside ASCII, and counting the rest is slow.
  const unusual = count(/[^\P{L}a-zA-Z]/gu);
  const letters = unusual > 0 ? count(/\p{L}/gu) : 0;
  if (unusual > 0 && letters - count(/\p{sc=Latin}/gu) > letters * OTHER_SCRIPT_SHARE) {
    if (count(/[\p{sc=Hiragana}\p{sc=Katakana}]/gu) > 0) return 'ja';
    if (count(/\p{sc=Han}/gu) > 0) return 'zh';
    return count(/\p{sc=Cyrillic}/gu) > 0 ? 'ru' : 'other';
  }
  const all = words(sample);
  let best: [Language, number] = ['en', 0];
  for (const [language, list] of LISTS) {
    const found = all.filter((word) => list.has(word)).length;
    // One foreign word is a name, such as Los Angeles.
    if (found > best[1] && (language === 'en' || found >= fewestWords)) best = [language, found];
  }
  const isAccented = unusual > Math.max(2, letters * ACCENTED_SHARE);
  return best[0] === 'en' && isAccented && best[1] < all.length / 6 ? 'other' : best[0];
}

export function isSmallWord(word: string, language: Language = 'en'): boolean {
  return LISTS.get(language)?.has(word) ?? false;
}

/** The distinct terms of a text that carry its meaning. */
export function contentTerms(text: string, language: Language = 'en'): string[] {
  return [...new Set(words(text).flatMap((word) => (isSmallWord(word, language) ? [] : termOf(word))))];
}
