import { isSmallWord } from '../../text/language';
import { fold, termOf, words } from '../../text/terms';
import { MONTH_NAME } from '../../text/written-date';
import { isFiller } from '../../text/claim-keys';

const WORD = String.raw`\p{Lu}[\p{L}\p{M}]+`;
const NAME = new RegExp(String.raw`(?<![\p{L}\p{N}])${WORD}(?: ${WORD})*`, 'gu');
const CALENDAR = new RegExp(`^(?:${MONTH_NAME}|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:days?)?)$`);
// Libyan is of Libya.
const DERIVED = /(?<=....)(?:n|ian|ish|ese|ism|ial)$/;

function nameKey(word: string): string {
  const folded = words(word).join('');
  return CALENDAR.test(folded) ? folded.slice(0, 3) : termOf(folded);
}
const canBeName = (word: string): boolean => !isSmallWord(fold(word)) && !isFiller(fold(word));
const initialsOf = (name: string[]): string => name.map((word) => word.charAt(0)).join('');

/**
 * A sentence's first word is capitalised anyway. It counts as a name if it is built like one, is the whole answer,
 * or stands where the source has another: "Marek paid" against "Miriam paid".
 */
function opensWithName(first: string, after: string, source: string): boolean {
  if (/(?:ly|ing|ed)$/.test(first)) return false;
  const next = /^ \p{Ll}+/u.exec(after)?.[0];
  if (!next) return /^(?:['’]s\b| \p{Lu}|[.!]?$)/u.test(after);
  const rivals = source.match(new RegExp(String.raw`${WORD}(?=${next}(?!\p{L}))`, 'gu')) ?? [];
  return !/^ (?:a|an|the|it|to|for|in|on|at|with)$/.test(next) && rivals.some(canBeName);
}

/** The people, places, months and weekdays of a claim, each as its words. */
function namesIn(claim: string, source: string): string[][] {
  return Array.from(claim.matchAll(NAME), ({ 0: name, index }) => {
    const [first = '', ...rest] = name.split(' ');
    const opens = /(?:^|[.:!?"“] ?)[^\p{L}\p{N}]*$/u.test(claim.slice(0, index));
    return (opens && !opensWithName(first, claim.slice(index + first.length), source) ? rest : [first, ...rest]).filter(
      canBeName,
    );
  });
}

/** The capitalised words of these sentences, but for each one's first, which is capitalised anyway. */
export function capitalised(sentences: string[]): string[] {
  return sentences.flatMap((sentence) => sentence.replace(/^\P{L}*\p{L}+(?![\p{L}:])/u, '').match(NAME) ?? []);
}

/** The first name in the claim that the source does not have. */
export function missingName(claim: string, source: string): string | undefined {
  const keys = new Set(words(source).map(nameKey));
  const known = (source.match(NAME) ?? []).map((name) => name.split(' ').filter(canBeName));
  const initials = (source.match(/(?<!\p{L})\p{Lu}/gu) ?? []).join('');
  const isHeld = (word: string): boolean =>
    keys.has(nameKey(word)) ||
    keys.has(nameKey(word.replace(DERIVED, ''))) ||
    (word === word.toUpperCase() && initials.includes(word));

  // "Dave Filoni" only spells out "Filoni", unless the source gives that Filoni another first name.
  function spellsOut(name: string[], at: number): boolean {
    const own = new Set(name.map(nameKey));
    const neighbours = [-1, 1].filter((step) => name.some((word, i) => i === at + step && isHeld(word)));
    const hasRival = (step: number): boolean =>
      known.some((other) =>
        other.some((word, i) => {
          const rival = other[i - step];
          return nameKey(word) === nameKey(name[at + step] ?? '') && rival !== undefined && !own.has(nameKey(rival));
        }),
      );
    return !CALENDAR.test(fold(name[at] ?? '')) && neighbours.length > 0 && !neighbours.some(hasRival);
  }

  const isAbbreviated = (name: string[]): boolean =>
    name.length > 1 && new RegExp(`\\b${initialsOf(name.slice(0, 2))}`, 'u').test(source.replaceAll('.', ''));
  return namesIn(claim, source)
    .filter((name) => !isAbbreviated(name))
    .flatMap((name) => name.filter((word, i) => !isHeld(word) && !spellsOut(name, i)))[0];
}
