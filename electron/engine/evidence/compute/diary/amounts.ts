// The number of each line that a total is about: the 40 of "Swam 40 lengths in 35 minutes".
import type { Computation } from '../../../../../shared/computation';
import { commonest, markOf } from '../../../notes/records/number-column';
import { lexiconOf, type Lexicon } from '../../../plan/lexicon';
import { amountsIn, type Amount } from '../../../text/amounts';
import { converted, cuesOf, dimensionOf } from '../../../text/figure-words';
import { isSmallWord } from '../../../text/language';
import { plain } from '../../../text/plain';
import { fold, phraseOf, words } from '../../../text/terms';
import { findDate } from '../../../text/written-date';
import type { Judged } from './find-lines';

interface Stated extends Amount {
  /** The word before it, as in "weight: 82". */
  label: string;
}

// Every day and month that is written without a year exists in this one.
const LEAP_YEAR = 2000;
// Fewer lines may each hold some number by chance.
const MIN_BARE_LINES = 3;
const NUMBER = /\d+(?:[.,]\d+)+/g;

function withoutDates(text: string): string {
  const date = findDate(text, LEAP_YEAR);
  const isDay = date && date.range.from === date.range.to;
  return isDay ? `${text.slice(0, date.start)} · ${withoutDates(text.slice(date.end))}` : text;
}

/** Its own sentence's first, and then those of the next, as in "Ran with Jo. 8 km." */
function statedIn({ text, after }: Judged, mark: '.' | ',', numbers?: Lexicon['numbers']): Stated[] {
  const inDigits = (sentence: string): string =>
    sentence.replace(/\p{L}+(?= \p{L})/gu, (word) => String(numbers?.get(fold(word)) ?? word));
  return [text, after].flatMap((sentence) => {
    const bare = inDigits(withoutDates(plain(sentence).replace(/^\d+[.)] /, '')));
    return amountsIn(bare, mark)
      .filter(({ isClock, unit = '' }) => !isClock && !/^(?:[ap]m|st|nd|rd|th)$/.test(unit))
      .map((amount) => ({
        ...amount,
        number: Math.abs(amount.number),
        unit: isSmallWord(amount.unit ?? '') ? undefined : amount.unit,
        label: words(bare.slice(0, amount.start)).findLast((word) => !isSmallWord(word) && !/\d/.test(word)) ?? '',
      }));
  });
}

/** Where the question names no quantity, it is the one that most of the lines state. */
export function amountsOf(
  lines: Judged[],
  { of, unit: asked, flow }: Computation,
  language: string,
): { numbers: (number | undefined)[]; unit?: string } {
  const mark = markOf(lines.flatMap(({ text }) => withoutDates(text).match(NUMBER) ?? [])) ?? '.';
  const dimension =
    dimensionOf(asked) ?? cuesOf(of ?? '').find((cue) => cue === of) ?? (flow && !of ? 'money' : undefined);
  // "Two glasses" and "a glass" are amounts only where glasses are asked for.
  const spelled = of !== undefined && !dimension ? lexiconOf(language).numbers : undefined;
  const stated = lines.map((line) => statedIn(line, mark, spelled));
  // In "1h 20m" and "ran for 45m", the m is of minutes.
  const unitOf = ({ unit }: Amount): string | undefined => (unit === 'm' && dimension === 'duration' ? 'min' : unit);
  function isMeant(amount: Stated): boolean {
    if (dimension) return dimensionOf(unitOf(amount)) === dimension;
    return of === undefined || [amount.unit ?? '', amount.label].some((word) => phraseOf(word) === phraseOf(of));
  }
  const meant = stated.map((amounts) => amounts.filter(isMeant));
  // A log of bare numbers, such as "2 May: 81.5", gives them in whatever unit is asked for.
  const bare = stated.map((all) => (all.length === 1 && !all[0]?.unit ? all : []));
  const isBareLog = lines.length >= MIN_BARE_LINES && bare.flat().length > lines.length / 2;
  const usable = isBareLog && meant.flat().length === 0 ? bare : meant;
  const unit = commonest(usable.flatMap((amounts, i) => (lines[i]?.isCounted ? amounts.slice(0, 1).map(unitOf) : [])));
  const numberOf = (amount: Stated): number | undefined => {
    const own = unitOf(amount);
    if (phraseOf(own ?? '') === phraseOf(unit ?? '')) return amount.number;
    // The word after a bare number is no unit, as in "bowled 150 tonight".
    if (!dimensionOf(own) && !dimensionOf(unit) && (of !== undefined || unit === undefined)) return amount.number;
    return own && unit ? converted(amount.number, own, unit) : undefined;
  };
  return { numbers: usable.map((amounts) => amounts.map(numberOf).find((number) => number !== undefined)), unit };
}
