import { termOf, words } from './terms';

// The small words of each language. They tell it from the others, and say nothing about a subject.
const SMALL_WORDS = {
  en: `a about after again all also am an and any are as at be because been before being both but by can could d did didn
    do does doesn doing don each else for from had has have having he her here hers him his how i if in into is isn it its
    just ll m many me more most much must my no nor not of on or other our out over own please re s same she should so
    some such t tell than that the their them then there these they this those to too up us ve very was wasn we were what
    when where which while who whom whose why will with would you your`,
  de: `als am an auch auf aus bei das dem den der des die ein eine einem einen einer er es für habe hat ich im in ist mein
    meine mit nach nicht sich sie sind um und viele vom von wann war warum was welche welchem welchen welcher welches wer
    werden wie wird wo wurde wurden zu zum zur`,
  es: `a al como con cual cuales cuando cuanto cuantos cuantas de del donde el en era es esta fue ha la las lo los me mi
    no para por que quien se son su sus un una y`,
  fr: `a ai au aux avec ce combien comment d dans de des du elle en est et il j je l la le les ma mon ne ou par pas pour
    pourquoi qu quand que quel quelle qui s se sont sur un une`,
  it: 'a che chi come con cosa da dei del della di dove e gli ho i il in la le mio non per quale quando quanto si sono un una',
  pt: 'a ao as com como da das de do dos e em eu foi meu na nao no o onde os para por qual quando quanto que quem se um uma',
  nl: 'dat de die een en heb het hoe ik in is met mijn niet op te van voor waar wanneer was wat welke wie zijn',
  ru: 'а был была были было в где для за и из к как какая какие какое какой когда кто ли мой на не о от по почему с сколько у что это я',
};
export type Language = keyof typeof SMALL_WORDS | 'zh' | 'ja' | 'other';

const LISTS = new Map(
  Object.entries(SMALL_WORDS).map(([language, list]) => [language as Language, new Set(words(list))]),
);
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
