import type { Language } from './language';
import { entriesOf } from './language-file';
import { LANGUAGE_FILES } from './languages/all';
import { fold } from './terms';
import { findDate } from './written-date';

export interface Quantity {
  /** As it is written. */
  text: string;
  /** What it may mean, each in one spelling: 1.250 is either a thousand and more, or one and a quarter. */
  values: string[];
  /** The word after it. */
  noun?: string;
  unit?: string;
}

const ONES =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(' ');
const WORDS = new Map([
  ...ONES.map((word, i) => [word, i] as const),
  ...TENS.map((word, i) => [word, 20 + 10 * i] as const),
  ...ORDINALS.map((word, i) => [word, i + 1] as const),
  ...Object.entries({ once: 1, twice: 2, both: 2, dozen: 12, hundred: 100, thousand: 1000 }),
]);
// These are as often not counts at all: "one of them", "at first", "a second later".
const VAGUE = /^(?:one|once|both|first|second|hundred|thousand)$/;

export const isVague = ({ text }: Quantity): boolean => VAGUE.test(text);

const SCALES: Record<string, number> = { hundred: 100, thousand: 1e3, k: 1e3, million: 1e6, billion: 1e9, bn: 1e9 };
// Each entry is one unit with its spellings. A bare "pound" or "degree" could be two, so it is none.
const UNITS = [
  '% percent',
  '$ dollar usd',
  '£ gbp',
  '€ euro eur',
  '°c celsius',
  '°f fahrenheit',
  'mg milligram',
  'g gram',
  'kg kilo kilogram',
  'oz ounce',
  'lb',
  'ml millilitre milliliter',
  'l litre liter',
  'tsp teaspoon',
  'tbsp tablespoon',
  'cup',
  'mm millimetre millimeter',
  'cm centimetre centimeter',
  'm metre meter',
  'km kilometre kilometer',
  'mi mile',
  'ft feet foot',
  'inch inche',
  'sec second',
  'min minute',
  'h hr hour',
  'day',
  'week',
  'month',
  'yr year',
  'kb',
  'mb',
  'gb',
  'tb',
  'psi',
  'bar',
];
const UNIT_OF = new Map(UNITS.flatMap((entry) => entry.split(' ').map((spelling) => [spelling, entry] as const)));

// 2019–20 names 2020, and no 20.
const YEAR_SPAN = /\b(19|20)(\d\d)[-–/](1[3-9]|[2-9]\d)\b(?![-/]\d)/g;
const TIME = /(?<![\d:.,])(\d\d?)(?::(\d\d)(?::\d\d)?(?!\d)(?: ?([ap])\.?m\b)?|(?:\.(\d\d))? ?([ap])\.?m\b)/g;
const HUNDREDS = new RegExp(
  String.raw`\b(a|${ONES.slice(1, 10).join('|')}) hundred (?:and )?((?:${TENS.join('|')})(?:[- ](?:${ONES.slice(1, 10).join('|')}))?|${ONES.slice(1).join('|')})\b`,
  'g',
);
const DIGITS = String.raw`\d{1,3}(?: \d{3})+(?! ?\d)|\d+(?:[.,]\d+)*`;
const SPELLED = String.raw`\b(?:(?:${TENS.join('|')})[- ](?:${[...ONES.slice(1, 10), ...ORDINALS.slice(0, 9)].join('|')})|${[...WORDS.keys()].join('|')})\b`;
const QUANTITY = new RegExp(
  String.raw`(?<sign>(?<![^\s(])[-−](?=\d))?(?<currency>[$£€] ?)?(?<number>${DIGITS}|${SPELLED})(?: ?(?<scale>${Object.keys(SCALES).join('|')})\b)?(?=[ -]?(?<unit>%|° ?[cf]|[a-z]+)?)`,
  'g',
);

function valuesOf(number: string): number[] {
  if (!/\d/.test(number)) return [number.split(/[- ]/).reduce((sum, word) => sum + (WORDS.get(word) ?? 0), 0)];
  const joined = number.replace(/\s/g, '');
  const english = /^\d+(?:,\d{2,3})*,\d{3}(?:\.\d+)?$|^\d+(?:\.\d+)?$/.test(joined)
    ? [Number(joined.replaceAll(',', ''))]
    : [];
  const continental = /^\d{1,3}(?:\.\d{3})+(?:,\d+)?$|^\d+,\d+$/.test(joined)
    ? [Number(joined.replaceAll('.', '').replace(',', '.'))]
    : [];
  return [...english, ...continental];
}

function toLatinDigits(text: string): string {
  // Arabic, Persian, Devanagari and Thai digits.
  return text.replace(/[٠-٩۰-۹०-९๐-๙]/g, (digit) =>
    String((digit.charCodeAt(0) - (digit >= '०' && digit <= '९' ? 6 : 0)) % 16),
  );
}

/** A time as minutes since midnight. Without am or pm, an early hour may be either. */
function timeOf([text, hours, minutes, half, dottedMinutes, bareHalf]: RegExpExecArray): Quantity {
  const [hour, minute, side] = [Number(hours), Number(minutes ?? dottedMinutes ?? 0), half ?? bareHalf];
  const options = side ? [(hour % 12) + (side === 'p' ? 12 : 0)] : hour <= 12 ? [hour, (hour + 12) % 24] : [hour];
  const values = options.map((it) => `time ${it * 60 + minute}`);
  // "At six" can back 6 pm, but 6 am must not.
  return { text, values: minute === 0 ? [...values, String(hour)] : values, unit: side };
}

function quantitiesAt(folded: string, { 0: text, index, groups = {} }: RegExpExecArray, reading: Reading): Quantity[] {
  const { sign, currency, number = '', scale = '', unit: noun = '' } = groups;
  const spelling = (currency ?? noun).replaceAll(' ', '');
  const factor = (SCALES[scale] ?? 1) * (sign ? -1 : 1);
  const values = valuesOf(number).map((value) => String(Number((value * factor).toPrecision(15))));
  const unit = UNIT_OF.get(spelling) ?? UNIT_OF.get(spelling.replace(/s$/, ''));
  // A version, an address or a long account number is right only digit for digit.
  const isSerial = /^\d{12,}$/.test(number) || (/^[\d.]+$/.test(number) && values.length === 0 && !findDate(number));
  const own =
    isSerial || values.length > 0
      ? [{ text, values: isSerial ? [number] : values, unit, noun: noun.replace(/s$/, '') }]
      : [];
  // The cells of a row, such as a,120,250, and the parts of a date.
  const isCell = folded[index - 1] === ',' || /^,\S/.test(folded.slice(index + text.length, index + text.length + 2));
  const hasParts = own.length === 0 || (reading === 'source' && (isSerial || isCell || number.includes(' ')));
  const parts = hasParts
    ? number.split(/[ ,]/).flatMap((part) => (valuesOf(part).length > 0 ? part : part.split('.')))
    : [];
  return [
    ...own,
    ...parts.filter((part) => /^[\d.]{1,11}$/.test(part)).map((part) => ({ text, values: [String(Number(part))] })),
  ];
}

type Reading = 'claim' | 'source';

/** A language's own words for two and more, as digits. Its word for one is an article too. */
function withDigits(folded: string, language: Language): string {
  if (language === 'en') return folded;
  const spellings = (LANGUAGE_FILES[language]?.numbers ?? []).map((list) => fold(entriesOf(list)[0] ?? ''));
  return folded.replace(/\p{L}+/gu, (word) => (spellings.indexOf(word) > 1 ? String(spellings.indexOf(word)) : word));
}

/** The numbers and times of a text, in digits or words. A source is read generously, for all that it could back. */
export function quantitiesIn(text: string, reading: Reading, language: Language = 'en'): Quantity[] {
  const spelled = withDigits(toLatinDigits(fold(text)), language)
    .replace(YEAR_SPAN, '$1$2 to $1$3')
    .replace(HUNDREDS, (_, hundreds: string, rest: string) =>
      String(100 * (WORDS.get(hundreds) ?? 1) + (valuesOf(rest)[0] ?? 0)),
    );
  const rest = spelled.replace(TIME, ' ');
  return [
    ...Array.from(spelled.matchAll(TIME), timeOf),
    ...Array.from(rest.matchAll(QUANTITY)).flatMap((match) => quantitiesAt(rest, match, reading)),
  ];
}

export function sameValue(a: Quantity, b: Quantity): boolean {
  return a.values.some((value) => b.values.includes(value));
}

/** The text with each number spelled as the model text spells it: 1250 as 1,250, or 20 as twenty. */
export function spelledAsIn(model: string, text: string): string {
  const exact = (of: string): Quantity[] => quantitiesIn(of, 'claim').filter((quantity) => !isVague(quantity));
  const stated = exact(model);
  return exact(text).reduce((result, quantity) => {
    const spellings = stated.filter((other) => sameValue(quantity, other)).map((other) => other.text);
    const [spelling] = spellings;
    if (!spelling || spellings.includes(quantity.text)) return result;
    const written = quantity.text.replace(/[$.]/g, '\\$&');
    return result.replace(new RegExp(String.raw`(?<![\w.,:])${written}(?![.,:]?\w)`, 'i'), () => spelling);
  }, text);
}

/** One form for a number or unit, however it is spelled: "three kilometres" is "3 km". */
export function usualForm(word: string): string | undefined {
  return (
    WORDS.get(word)?.toString() ?? (UNIT_OF.get(word) ?? UNIT_OF.get(word.replace(/s$/, '')))?.match(/[a-z]+/)?.[0]
  );
}

/** The text with each time as one word, the same for 3 pm and 15:00. */
export function withUsualTimes(text: string): string {
  return fold(text).replace(TIME, (_, hours: string, minutes?: string) => `${Number(hours) % 12}h${minutes ?? '00'}`);
}
