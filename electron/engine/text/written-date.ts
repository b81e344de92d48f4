import type { DayRange, Span } from '../../../shared/answer';
import { addDays, dayAt, period, weekOf } from './days';

const MONTHS = [
  'january',
  'february',
  'march',
  'april',
  'may',
  'june',
  'july',
  'august',
  'september',
  'october',
  'november',
  'december',
];
export const MONTH_NAME = `(?:${MONTHS.join('|')}|sept|${MONTHS.map((name) => name.slice(0, 3)).join('|')})`;

const Y = String.raw`(?<year>(?:19|20)\d\d)`;
const NAME = String.raw`(?<![a-z])(?<month>${MONTH_NAME})(?![a-z])\.?`;
const D = String.raw`(?<day>\d\d?)(?:st|nd|rd|th)?`;
const GAP = '[ ,._/-]{1,3}';
const patterns = (...sources: string[]): RegExp[] =>
  sources.map((source) => new RegExp(String.raw`(?<!\d|\d\.)${source}(?!\d)`, 'i'));

// Most exact first.
const DAYS = patterns(
  String.raw`${Y}[-_./年] ?(?<month>\d\d?)[-_./月] ?(?<day>\d\d?)日?`,
  // With the time after it, this is a Zettelkasten name.
  String.raw`${Y}(?<month>\d\d)(?<day>\d\d)(?:\d{4}|\d{6})?`,
  `${D}(?: of)?${GAP}${NAME}${GAP}${Y}`,
  `${NAME}${GAP}${D}${GAP}${Y}`,
  String.raw`${Y}${GAP}(?:\d\d${GAP})?${NAME}${GAP}${D}`,
  String.raw`(?<day>\d\d?)\.(?<month>\d\d?)\.${Y}`,
  // 01/02/2024 could be either, so only a day over 12 settles it.
  String.raw`(?<day>1[3-9]|[23]\d)[-_/](?<month>\d\d?)[-_/]${Y}`,
  String.raw`(?<month>\d\d?)[-_/](?<day>1[3-9]|[23]\d)[-_/]${Y}`,
);
const WITHOUT_YEAR = patterns(`${D}(?: of)? ${NAME}`, `${NAME} ${D}`, `^${NAME}$`);
const PERIODS = patterns(
  String.raw`${Y}-?W(?<week>\d\d)`,
  String.raw`${Y}[-_/年](?<month>0[1-9]|1[0-2]|\d(?=月))`,
  `${NAME}${GAP}${Y}`,
  `${Y}${GAP}${NAME}`,
  `(?<=^|/)${Y}(?=$|/)`,
);

function monthNumber(name: string): number {
  return MONTHS.findIndex((month) => month.startsWith(name.slice(0, 3).toLowerCase())) + 1;
}

function rangeOf(groups: Partial<Record<string, string>>, knownYear?: number): DayRange | undefined {
  const { month, day, week } = groups;
  const year = Number(groups['year'] ?? knownYear);
  // 4 January is always in the first week.
  if (week) return weekOf(addDays(dayAt(year, 1, 4), (Number(week) - 1) * 7));
  const monthValue = month === undefined ? undefined : /\d/.test(month) ? Number(month) : monthNumber(month);
  return period(year, monthValue, day === undefined ? undefined : Number(day));
}

/** The date in a name, a path or a heading. One without a year counts only where the year is known. */
export function findDate(text: string, knownYear?: number): (Span & { range: DayRange }) | undefined {
  if (knownYear === undefined && !/(?:19|20)\d\d/.test(text)) return undefined;
  for (const pattern of [...DAYS, ...PERIODS, ...(knownYear === undefined ? [] : WITHOUT_YEAR)]) {
    const match = pattern.exec(text);
    const range = match?.groups && rangeOf(match.groups, knownYear);
    if (range) return { range, start: match.index, end: match.index + match[0].length };
  }
  return undefined;
}

/** The text's numeric dates in words, so that 2024-03-05 is seen to name March, and a Tuesday. */
export function datesInWords(text: string): string[] {
  return (text.match(/\d{1,4}[-./]\d\d?[-./]\d{1,4}/g) ?? []).flatMap((date) => {
    const day = findDate(date)?.range.from;
    return day ? new Date(`${day}T12:00`).toLocaleDateString('en-GB', { dateStyle: 'full' }) : [];
  });
}
