import type * as chrono from 'chrono-node';
import type { DayRange, Span } from '../../../../shared/answer';
import { dayParserOf } from '../../text/day-parser';
import { addDays, dayOf, period } from '../../text/days';
import type { Language } from '../../text/language';
import { once, yearly, type Time } from './times';

// chrono reads a score or a version as a date, and "now", "sun", "sat" and "weekday" as days.
const NO_DAY = /^(?:\p{L}{1,3}|[Ww]eekday\P{L}*|\d+[-./]\d+(?:\.\d\d?)?)$/u;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}]/u;

function dayIn(parts: chrono.ParsedComponents, year = parts.get('year') ?? 0): DayRange | undefined {
  return period(year, parts.get('month') ?? 1, parts.get('day') ?? 1);
}

const isWeekday = (parts: chrono.ParsedComponents): boolean => parts.isCertain('weekday') && !parts.isCertain('day');

/** Notes are about the past, so a bare "Monday" is the last one, and what is due on Monday is due on the next. */
function weekday(wanted: number, now: Date): Time {
  const last = addDays(dayOf(now), -((now.getDay() - wanted + 7) % 7));
  const after = (days: number): DayRange => ({ from: addDays(last, days), to: addDays(last, days) });
  return { ranges: [after(0), after(-7), after(7)], coming: after(last === dayOf(now) ? 0 : 7), kind: 'relative' };
}

function timeOf({ start, end, text }: chrono.ParsedResult, now: Date): Time | undefined {
  if (NO_DAY.test(text) && !UNSPACED.test(text)) return undefined;
  if (isWeekday(start)) return weekday(start.get('weekday') ?? 0, now);
  const tags = [...start.tags()].join();
  // "This morning" has no certain day but is one. "In the morning" is none, and "for 20 minutes" is a duration.
  const isPartOfDay = tags.includes('casualReference') && (/\s/.test(text) || tags.includes('tonight'));
  if (tags.includes('relativeDate') || !(start.isCertain('day') || isPartOfDay)) return undefined;
  const crossesYear = Number((start.get('month') ?? 0) > (end?.get('month') ?? 12));
  function inYear(year?: number): DayRange | undefined {
    const first = dayIn(start, year);
    const last = end ? dayIn(end, year && year + crossesYear) : first;
    return first && last && { from: first.from, to: last.to };
  }
  const isSpelled = /\d/.test(text) && !tags.includes('casualReference');
  if (isSpelled && !start.isCertain('year') && !end?.isCertain('year')) return yearly(now, 'day', inYear);
  const range = inYear();
  return range && once(range, isSpelled ? 'day' : 'relative');
}

/** The single days and weekdays that a text names. chrono gives an instant for "last week", so stretches are ours. */
export function singleDaysIn(text: string, language: Language, now: Date): (Span & { time: Time })[] {
  const parser = dayParserOf(language);
  /** A weekday is taken without the words around it, so that "last" means the same before it as before a month. */
  function narrowed(result: chrono.ParsedResult): { result: chrono.ParsedResult; start: number }[] {
    if (!isWeekday(result.start)) return [{ result, start: result.index }];
    return Array.from(result.text.matchAll(/\S+/g)).flatMap(({ 0: word, index }) =>
      parser
        .parse(word, now)
        .filter(({ start }) => isWeekday(start))
        .map((inner) => ({ result: inner, start: result.index + index + inner.index })),
    );
  }
  return parser
    .parse(text, now)
    .flatMap(narrowed)
    .flatMap(({ result, start }) => {
      const time = timeOf(result, now);
      return time ? { time, start, end: start + result.text.length } : [];
    });
}
