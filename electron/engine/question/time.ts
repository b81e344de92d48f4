import { de, en, es, fr, it, ja, nl, pt, ru, zh, type Chrono, type ParsedComponents } from 'chrono-node';
import type { DayRange, Span } from '../../../shared/answer';
import { addDays, dayAt, dayOf, partsOf, period, weekOf } from '../text/days';
import type { Language } from '../text/language';
import { MONTH_NAME, monthNumber } from '../text/written-date';

/** The words of a question that name a time. */
export interface TimePhrase extends Span {
  /** What they may mean, likeliest first: "in March" is the last March that has any notes. */
  ranges: DayRange[];
  /** A `day` or `period` is named as notes might name it. A `relative` one, such as "yesterday", is not. */
  kind: 'day' | 'period' | 'relative';
  /** What they mean of something to come, if that differs: the next Monday, the next March. */
  coming?: DayRange;
}

export const EARLIEST = '0000-01-01';
export const LATEST = '9999-12-31';

const YEARS_BACK = 15;
// What was due this long ago may well be still open, and asked about.
const JUST_OVER_DAYS = 90;
// Dates come early in a question, and parsing a pasted page would be slow.
const MAX_CHARS = 1000;
const COUNTS: Record<string, number> = {
  a: 1,
  one: 1,
  two: 2,
  'couple of': 2,
  three: 3,
  few: 3,
  four: 4,
  five: 5,
  six: 6,
  seven: 7,
  eight: 8,
  nine: 9,
  ten: 10,
  twelve: 12,
};
const COUNT = String.raw`(\d{1,3}|${Object.keys(COUNTS).join('|')})`;
const SEASONS: Record<string, number> = { spring: 3, summer: 6, autumn: 9, fall: 9, winter: 12 };
const PARSERS: Partial<Record<Language, { casual: Chrono }>> = { de, en, es, fr, it, ja, nl, pt, ru, zh };

type Meaning = Pick<TimePhrase, 'ranges' | 'kind'>;
const relative = (range: DayRange): Meaning => ({ kind: 'relative', ranges: [range] });
const countOf = (word: string): number => COUNTS[word] ?? Number(word);
const stepsBack = (which = ''): number => ({ last: 1, next: -1 })[which] ?? 0;
const months = (year: number, first: number, count: number): DayRange => ({
  from: dayAt(year, first, 1),
  to: dayAt(year, first + count, 0),
});

/** The calendar week, month or year that lies this many before the present one. */
function unitsBack(unit: string, count: number, now: Date): DayRange {
  if (unit === 'week') return weekOf(addDays(dayOf(now), -7 * count));
  return unit === 'month'
    ? months(now.getFullYear(), now.getMonth() + 1 - count, 1)
    : months(now.getFullYear() - count, 1, 12);
}

/** The range in each past year, latest first, and then the one to come. */
function everyYear(now: Date, inYear: (year: number) => DayRange | undefined): DayRange[] {
  const ranges = Array.from({ length: YEARS_BACK }, (_, i) => inYear(now.getFullYear() - i) ?? []).flat();
  const today = dayOf(now);
  return [...ranges.filter(({ from }) => from <= today), ...ranges.filter(({ from }) => from > today)];
}

// chrono gives an instant where these mean a stretch of days. It also takes a bare "May" for a month.
const RULES: [string, (match: string[], now: Date) => Meaning][] = [
  [
    `(?:the (?:last|past)|past|last(?= ${COUNT.replace('(', '(?:')})) (?:${COUNT} )?(day|week|month|year)s?(?! of)`,
    ([count = 'one', unit = ''], now) => {
      const days = Math.round(countOf(count) * ({ week: 7, month: 30.4, year: 365 }[unit] ?? 1));
      return relative({ from: addDays(dayOf(now), -days), to: dayOf(now) });
    },
  ],
  [
    '(?<!the )(this|last|next) weekend',
    ([which], now) => {
      const { to } = unitsBack('week', stepsBack(which), now);
      return relative({ from: addDays(to, -1), to });
    },
  ],
  [
    '(?:(?:this|the) past|(?<=(?:was|did|over|at|on|of|up|summari[sz]e|recap) )(?:the|my|our)) weekend(?! (?:of|before|after|in|at|with))',
    (_, now) => {
      const { to } = weekOf(addDays(dayOf(now), -5));
      return relative({ from: addDays(to, -1), to });
    },
  ],
  [
    '(?<!the )(this|last|next) (week|month|year)',
    ([which, unit = ''], now) => relative(unitsBack(unit, stepsBack(which), now)),
  ],
  [
    `${COUNT} (week|month|year)s? ago`,
    ([count = '', unit = ''], now) => relative(unitsBack(unit, countOf(count), now)),
  ],
  [
    String.raw`(?:(in|in the|this|last|during the) |(?=\w+ \d{4}))(spring|summer|autumn|fall(?! of \D)|winter)(?: (?:of )?(\d{4}))?`,
    ([which, season = '', year], now) => {
      const inYear = (it: number): DayRange => months(it, SEASONS[season] ?? 1, 3);
      const ranges = year ? [inYear(Number(year))] : everyYear(now, inYear);
      return { kind: 'period', ranges: ranges.filter(({ to }) => which !== 'last' || to < dayOf(now)) };
    },
  ],
  [
    String.raw`(in|during|since|before|after|this|last|early|late|of|(?<=due )by) (${MONTH_NAME})(?!['’]|\.?,? +\d)`,
    ([word, name = ''], now) => {
      const ranges = everyYear(now, (year) => period(year, monthNumber(name)));
      return { kind: 'period', ranges: ranges.filter(({ to }) => word !== 'last' || to < dayOf(now)) };
    },
  ],
  [
    String.raw`from ((?:19|20)\d\d) +to ((?:19|20)\d\d)`,
    ([first, last]) => ({
      kind: 'period',
      ranges: [months(Number(first), 1, 12 * (Number(last) - Number(first) + 1))],
    }),
  ],
  [
    String.raw`(?:(?:in|during|since|before|after|of) |(?<=\bQ[1-4] ))((?:19|20)\d\d)(?![-/.]\d)`,
    ([year]) => ({ kind: 'period', ranges: [months(Number(year), 1, 12)] }),
  ],
];
const MONTH_THEN_YEAR = new RegExp(
  String.raw`(?<=\b${MONTH_NAME}(?: \d\d?(?:st|nd|rd|th)?)?,? )(?:of )?(this|last) year\b`,
  'i',
);
const TWO_MONTHS = new RegExp(String.raw`(?<!between |compare )\b(${MONTH_NAME}) and (${MONTH_NAME})(?= \d{4})`, 'i');
const NTH: Record<string, number> = { first: 0, second: 1, third: 2, fourth: 3, last: -1 };
const PART_OF = new RegExp(
  String.raw`\b(?:(?:the )?(?<nth>${Object.keys(NTH).join('|')}) (?<unit>week|half|quarter) (?:of|in)|Q(?<quarter>[1-4])(?: of)?) $`,
  'i',
);
const YEAR_THEN_MONTH = new RegExp(String.raw`\b(this|last) year,? in (${MONTH_NAME})\b`, 'i');

/** Words that chrono reads, in place of some that it does not. Each keeps its length, so offsets hold. */
function respelled(text: string, now: Date): string {
  const year = (which: string): number => now.getFullYear() - Number(/last/i.test(which));
  return text
    .replace(/\bbetween (.{1,30}?) and /i, (_, first: string) => `   from ${first}  to `)
    .replace(TWO_MONTHS, (whole, first: string, second: string) =>
      monthNumber(second) === monthNumber(first) + 1 ? `${first}  to ${second}` : whole,
    )
    .replace(MONTH_THEN_YEAR, (whole, which: string) => String(year(which)).padEnd(whole.length))
    .replace(YEAR_THEN_MONTH, (whole, which: string, month: string) => `${month} ${year(which)}`.padEnd(whole.length));
}

function byRule(text: string, now: Date): TimePhrase | undefined {
  for (const [source, meaning] of RULES) {
    const match = new RegExp(String.raw`\b${source}\b`, 'i').exec(text);
    if (!match) continue;
    const groups = match.slice(1).map((group: string | undefined) => group?.toLowerCase()) as string[];
    return { start: match.index, end: match.index + match[0].length, ...meaning(groups, now) };
  }
  return undefined;
}

function rangeOf(parts: ParsedComponents, year = parts.get('year') ?? 0): DayRange | undefined {
  const isDay = parts.isCertain('day') || parts.isCertain('weekday');
  return period(year, parts.get('month') ?? undefined, isDay ? (parts.get('day') ?? undefined) : undefined);
}

function byChrono(text: string, language: Language, now: Date): TimePhrase | undefined {
  for (const { index, text: words, start, end } of (PARSERS[language] ?? en).casual.parse(text, now)) {
    const span = { start: index, end: index + words.length };
    // Scores, versions, durations, and words such as "now", "sun" and "sat" are no days.
    const isNoise = /^(?:now|sun|sat|wed|mon|so|do|\d+[-./]\d+(?:\.\d\d?)?)$|^(?:for|in|within|after) /i.test(words);
    const isSpelled = /\d/.test(words) && !/\bago\b/i.test(words);
    // The rules have had their say on stretches such as "last week", which chrono takes for one day.
    if (isNoise || /weekend|\b(?:last|past|this|next) (?:\w+ )?(?:day|week|month|year)/i.test(words)) continue;
    if (start.isCertain('weekday') && !start.isCertain('day')) {
      // Notes are about the past, so a bare "Monday" is the last one.
      const day = dayOf(start.date());
      const past =
        day > dayOf(now) && !/next/i.test(words) && !(/this/i.test(words) && day <= weekOf(dayOf(now)).to)
          ? addDays(day, -7)
          : day;
      const next = past < dayOf(now) && !/last|this/i.test(words) ? addDays(past, 7) : past;
      const days = end?.isCertain('weekday') ? ((end.get('weekday') ?? 0) - (start.get('weekday') ?? 0) + 7) % 7 : 0;
      const from = (first: string): DayRange => ({ from: first, to: addDays(first, days) });
      return { ...span, ...relative(from(past)), coming: from(addDays(past, days) >= dayOf(now) ? past : next) };
    }
    if (!start.isCertain('month') && !/night|morning|afternoon|evening/i.test(words)) continue;
    if (start.isCertain('month') && !start.isCertain('day') && !start.isCertain('year') && !end) continue;
    const inYear = (year?: number): DayRange | undefined => {
      const first = start.isCertain('month')
        ? rangeOf(start, year)
        : period(start.get('year') ?? 0, start.get('month') ?? 1, start.get('day') ?? 1);
      const last = end
        ? rangeOf(end, year && year + Number((start.get('month') ?? 0) > (end.get('month') ?? 0)))
        : first;
      return first && last && { from: first.from, to: last.to };
    };
    // In "from March to May 2024" the one year is that of both.
    const endYear = !start.isCertain('year') && end?.isCertain('year') ? end.get('year') : null;
    const sharedYear =
      endYear === null ? undefined : endYear - Number((start.get('month') ?? 0) > (end?.get('month') ?? 0));
    const ranges =
      isSpelled && !start.isCertain('year') && !sharedYear ? everyYear(now, inYear) : [inYear(sharedYear) ?? []].flat();
    return { ...span, ranges, kind: !isSpelled ? 'relative' : start.isCertain('day') ? 'day' : 'period' };
  }
  return undefined;
}

/** "Since", "before" and "after" open one end of the range. */
function opened(phrase: TimePhrase, text: string, now: Date): TimePhrase {
  const from = Math.max(0, phrase.start - 'before '.length);
  const word = /\b(since|before|after) /i.exec(text.slice(from, phrase.start + 'before '.length));
  const [range] = phrase.ranges;
  // "The day before yesterday" is one phrase, and "the week before 5 May" is near that day, not all time before it.
  if (!word || !range || /(?:day|week|weekend) $/i.test(text.slice(0, from + word.index))) return phrase;
  const which = word[0].trim().toLowerCase();
  const open = (days: DayRange, until: string): DayRange =>
    which === 'before'
      ? { from: EARLIEST, to: addDays(days.from, -1) }
      : { from: which === 'since' ? days.from : addDays(days.to, 1), to: until };
  return {
    ...phrase,
    start: Math.min(phrase.start, from + word.index),
    ranges: [open(range, dayOf(now))],
    coming: which === 'since' ? undefined : open(phrase.coming ?? range, LATEST),
  };
}

/** "The first week of June", "the second half of 2024", "Q3 2025". */
function narrowed(phrase: TimePhrase, text: string): TimePhrase {
  const own = /^(?:of|in) /i.exec(text.slice(phrase.start))?.[0].length ?? 0;
  const part = PART_OF.exec(text.slice(0, phrase.start + own));
  if (!part || phrase.kind === 'day') return phrase;
  const { nth = '', unit = 'quarter', quarter } = part.groups ?? {};
  const ranges = phrase.ranges.flatMap((range) => {
    const parts = partsOf(range, unit.toLowerCase());
    return parts.at(quarter ? Number(quarter) - 1 : (NTH[nth.toLowerCase()] ?? 0)) ?? [];
  });
  return ranges.length > 0 ? { ...phrase, start: part.index, ranges, coming: undefined } : phrase;
}

/** Of a day or month without a year, the first that is not long over. */
function nextOf(ranges: DayRange[], now: Date): DayRange | undefined {
  const inOrder = ranges.toSorted((a, b) => a.from.localeCompare(b.from));
  const latest = inOrder.at(-1);
  if (!latest || ranges.length === 1) return undefined;
  const yearOn = (day: string): string => day.replace(/^\d+/, (year) => String(Number(year) + 1));
  const since = addDays(dayOf(now), -JUST_OVER_DAYS);
  return inOrder.find(({ to }) => to >= since) ?? { from: yearOn(latest.from), to: yearOn(latest.to) };
}

export function findTime(question: string, language: Language, now: Date): TimePhrase | undefined {
  const text = respelled(question.slice(0, MAX_CHARS), now);
  const [ruled, parsed] = [byRule(text, now), byChrono(text, language, now)];
  // A spelled-out date is more exact than any rule.
  const phrase = parsed && parsed.kind !== 'relative' ? parsed : (ruled ?? parsed);
  if (!phrase || phrase.ranges.length === 0) return undefined;
  const padding = /^ {2,}/.exec(text.slice(phrase.end))?.[0].length ?? 0;
  const coming = /^last/i.test(text.slice(phrase.start)) ? undefined : (phrase.coming ?? nextOf(phrase.ranges, now));
  return opened(narrowed({ ...phrase, coming, end: phrase.end + padding }, text), text, now);
}
