import { fold } from '../../text/terms';

export interface Quantity {
  /** As it is written. */
  text: string;
  /** What it may mean: 1.250 is either a thousand and more, or one and a quarter. */
  values: number[];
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
  'am a.m',
  'pm p.m',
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
const DIGITS = String.raw`\d+(?:[.,]\d+|[ \u202f]\d{3}(?!\d))*`;
const SPELLED = String.raw`\b(?:(?:${TENS.join('|')})[- ](?:${[...ONES.slice(1, 10), ...ORDINALS.slice(0, 9)].join('|')})|${[...WORDS.keys()].join('|')})\b`;
const QUANTITY = new RegExp(
  String.raw`(?<sign>(?<![^\s(])[-−](?=\d))?(?<currency>[$£€] ?)?(?<number>${DIGITS}|${SPELLED})(?: ?(?<scale>${Object.keys(SCALES).join('|')})\b)?(?=[ -]?(?<unit>%|° ?[cf]|[ap]\.m|[a-z]+)?)`,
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

/** The numbers of a text, in digits or English words. A source is read generously, for all that it could back. */
export function quantitiesIn(text: string, reading: 'claim' | 'source'): Quantity[] {
  const folded = toLatinDigits(fold(text)).replace(YEAR_SPAN, '$1$2 to $1$3');
  return Array.from(folded.matchAll(QUANTITY)).flatMap(({ 0: whole, groups = {} }): Quantity[] => {
    const { sign, currency, number = '', scale = '', unit = '' } = groups;
    if (reading === 'claim' && VAGUE.test(number) && !scale) return [];
    const spelling = (currency ?? unit).replaceAll(' ', '');
    const values = valuesOf(number).map((value) =>
      Number((value * (SCALES[scale] ?? 1) * (sign ? -1 : 1)).toPrecision(15)),
    );
    // A version or a list such as 1,2,3 is no one value, and each part must be there.
    const parts = values.length === 0 || (reading === 'source' && /\s/.test(number)) ? number.split(/\D/) : [];
    const own = { text: whole, values, unit: UNIT_OF.get(spelling) ?? UNIT_OF.get(spelling.replace(/s$/, '')) };
    return [...(values.length > 0 ? [own] : []), ...parts.map((part) => ({ text: whole, values: [Number(part)] }))];
  });
}

export function sameValue(a: Quantity, b: Quantity): boolean {
  return a.values.some((value) => b.values.includes(value));
}

/** One form for a number or unit, however it is spelled: "three kilometres" is "3 km". */
export function usualForm(word: string): string | undefined {
  return (
    WORDS.get(word)?.toString() ?? (UNIT_OF.get(word) ?? UNIT_OF.get(word.replace(/s$/, '')))?.match(/[a-z]+/)?.[0]
  );
}
