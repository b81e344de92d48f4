// The dates that sentences speak of, as against the day on which they were written.
import type { ParsedComponents, ParsedResult } from 'chrono-node';
import type { DayRange } from '../../../../shared/answer';
import { isTableFile } from '../../../../shared/formats';
import { noteName } from '../../../../shared/note-name';
import { dayParserOf } from '../../text/day-parser';
import { period, weekOf } from '../../text/days';
import { cuesIn } from '../../text/figure-words';
import { languageOf, type Language } from '../../text/language';
import { entriesOf } from '../../text/language-file';
import { LANGUAGE_FILES } from '../../text/languages/all';
import { occasionsIn } from '../../text/occasions';
import { plain } from '../../text/plain';
import { slice } from '../../text/spans';
import { statementsOf } from '../../text/statements';
import { findDate } from '../../text/written-date';
import type { Passage } from '../passages/passage';
import type { Fact } from './fact';

type Dated = Pick<Fact, 'kind' | 'key' | 'value'>;

const DATES = Object.values(LANGUAGE_FILES).flatMap(({ dates }) => dates ?? []);
const anyWordOf = (lists: string[]): RegExp =>
  new RegExp(String.raw`(?<!\p{L})(?:${lists.flatMap(entriesOf).join('|')})(?!\p{L})`, 'iu');

// chrono is slow, so it reads only the sentences that have one of these.
const MONTH = anyWordOf(DATES.flatMap(({ months }) => months));
const NUMERIC = /(?:19|20)\d\d[-./年]\d|\d[-./](?:19|20)\d\d/;
const RELATIVE = anyWordOf(
  DATES.flatMap(({ occasions, units }) => [occasions.ahead, units.day, units.week, units.month]),
);
// Code, a table's row, and the properties that say when a file was saved.
const SAYS_NO_DATE = /^(?:```|~~~|\||#+ |(?:date|created|updated|modified|title)[\w -]{0,10}::? )/i;
// A word such as "birthday" says what a date is only if it stands this near.
const NEAR_CHARS = 25;
// Every day that is written without a year exists in this one.
const LEAP_YEAR = '2000';

const noonOf = (day: string): Date => new Date(`${day}T12:00`);

function daysOf(parts: ParsedComponents): DayRange | undefined {
  const day = parts.isCertain('day') || parts.isCertain('weekday') ? (parts.get('day') ?? 1) : undefined;
  return period(parts.get('year') ?? 0, parts.get('month') ?? 1, day);
}

/** "Tomorrow", "next Friday", "in two weeks". A bare weekday is past, unless the sentence tells of a plan. */
function relativeDays(
  found: ParsedResult,
  sentence: string,
  language: Language,
  written: string,
): DayRange | undefined {
  const isWeekday = found.start.isCertain('weekday') && !found.start.isCertain('day');
  if (isWeekday && !cuesIn(sentence).includes('planned')) return undefined;
  // "Next Friday" and "will call on Friday" both mean the first one to come.
  const day = isWeekday
    ? found.text
        .split(' ')
        .flatMap((word) => dayParserOf(language).parse(word, noonOf(written), { forwardDate: true }))[0]
    : found;
  const isWeek =
    !isWeekday &&
    !/\d/.test(found.text) &&
    anyWordOf(DATES.map(({ units }) => entriesOf(units.week)[0] ?? '')).test(found.text);
  const days = day && daysOf(day.start);
  return days && days.from > written ? (isWeek ? weekOf(days.from) : days) : undefined;
}

function factOf(found: ParsedResult, sentence: string, language: Language, written?: DayRange): Dated | undefined {
  const { start, end, text, index } = found;
  const once = (days?: DayRange): Dated | undefined => days && { kind: 'date', key: days.from, value: days.to };
  const isNamed = MONTH.test(text);
  if (!isNamed && !NUMERIC.test(text)) {
    const isOfOneDay = written && written.from === written.to && /\p{L}{4}/u.test(text);
    return isOfOneDay ? once(relativeDays(found, sentence, language, written.from)) : undefined;
  }

  // chrono would guess at 01/02/2024.
  const first = isNamed ? daysOf(start) : findDate(text)?.range;
  const days = first && { from: first.from, to: (end && daysOf(end))?.to ?? first.to };
  if (!days) return undefined;
  const near = occasionsIn(sentence.slice(Math.max(0, index - NEAR_CHARS), index + text.length + NEAR_CHARS));
  const hasYear = start.isCertain('year') || end?.isCertain('year');
  const inAnyYear = { key: days.from.slice(5), value: days.to.slice(5) };
  const isAnniversary = near.includes('anniversary') && start.isCertain('day');
  if (isAnniversary || (near.includes('yearly') && !hasYear)) return { kind: 'yearly-date', ...inAnyYear };
  if (hasYear) return once(days);
  // "In May" alone is too often a memory, or no month at all.
  if (!start.isCertain('day')) return undefined;
  return written ? once(days) : { kind: 'yearless-date', ...inAnyYear };
}

/** A note such as "Concert 2026" at least gives its dates their year. */
function yearIn(notePath: string): DayRange | undefined {
  const year = /(?<!\d)(?:19|20)\d\d(?!\d)/.exec(noteName(notePath))?.[0];
  return year ? period(Number(year)) : undefined;
}

/** chrono takes a date without a year as the nearest one, so a whole year is stood for by its middle. */
function momentOf(written?: DayRange): Date {
  const { from, to } = written ?? { from: `${LEAP_YEAR}-01-01`, to: `${LEAP_YEAR}-12-31` };
  return new Date((noonOf(from).getTime() + noonOf(to).getTime()) / 2);
}

/** Each fact has the place of its sentence. */
export function datesIn(notePath: string, passages: Passage[]): Fact[] {
  if (isTableFile(notePath)) return [];
  return passages.flatMap(({ text, start, date, standing }) => {
    const mayHaveDate = (some: string): boolean =>
      MONTH.test(some) ||
      NUMERIC.test(some) ||
      (date !== undefined && (RELATIVE.test(some) || cuesIn(some).includes('planned')));
    if (standing !== 'own' || !mayHaveDate(text)) return [];
    const language = languageOf(text);
    const written = date ?? yearIn(notePath);
    return statementsOf(text).flatMap((span) => {
      if (SAYS_NO_DATE.test(slice(text, span)) || !mayHaveDate(slice(text, span))) return [];
      const sentence = plain(slice(text, span));
      const found = dayParserOf(language).parse(sentence, momentOf(written));
      const facts = found.flatMap((it) => factOf(it, sentence, language, written) ?? []);
      const spoken = facts.filter(({ key, value }) => key !== date?.from || value !== date.to);
      return spoken.map((fact) => ({ ...fact, start: start + span.start, end: start + span.end }));
    });
  });
}
