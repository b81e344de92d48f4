import type { DayRange } from '../../../shared/answer';
import { findTime } from '../question/time';
import type { Query } from '../question/understand';
import { dayOf } from '../text/days';
import { isSmallWord } from '../text/language';

/** The start of a question that wants an explanation, a time or a place, whatever things it goes on to name. */
export const ASKS_OTHERWISE = /^(?:how(?! many)|why|when|where|can|could|should)\b/i;

const FILLERS = new Set(
  'list show give name find get pull bring fetch display things stuff items pile mark anywhere count every number total got ever far yet already still currently now right vault marked filed labelled labeled ones altogether across within'.split(
    ' ',
  ),
);
// Small words, but the meaning turns on them.
const MEANINGFUL = new Set('no nor not t more most over before after other than why when or'.split(' '));

export const isFiller = (word: string): boolean => FILLERS.has(word) || (isSmallWord(word) && !MEANINGFUL.has(word));

/** The days that the question names, and the question without them. Of something due, "in January" is the next one. */
export function takeDays(question: string, { now, time }: Query): { rest: string; range?: DayRange } {
  const text = question.replace(/\bfrom (?=[a-z]+$)/i, 'in ');
  const phrase = findTime(text, 'en', now);
  if (!phrase) return { rest: question };
  const rest = `${text.slice(0, phrase.start)} ${text.slice(phrase.end)}`;
  const range = time?.range ?? phrase.ranges[0];
  const isNextYear = range && /\bdue\b/i.test(text) && phrase.ranges.length > 1 && range.to < dayOf(now);
  if (!isNextYear) return { rest, range };
  const [latest = range] = phrase.ranges.toSorted((a, b) => b.from.localeCompare(a.from));
  const ahead = (day: string): string =>
    day.replace(/^\d+/, (year) => String(Number(year) + Number(latest.to < dayOf(now))));
  return { rest, range: { from: ahead(latest.from), to: ahead(latest.to) } };
}

const SEEKS_SEVERAL = [
  /^(?:list|name|enumerate)\b|\b(?:all|every) (?:of )?(?:my|the|our|time|note)|^(?:show|find|give)(?: me)? (?:all|every)/i,
  /^how (?:many (?:\w+ )?(?:notes|times|days)|often)\b|^how many \w+ (?:have|did|do) (?:I|we)\b|^what are (?:my|our)\b/i,
  /^(?:in )?(?:which|what) (?:[\w-]+ ){0,2}(?!(?:is|was|does|has)\b)(?:\w+[^s\W]s|people) (?!is\b|was\b)|^\w+[^s\W]s (?:with|where|that|I|tagged|by|from)\b/i,
  /^(?:who|what) do (?:I|we) (?:know|have)\b|^what(?:['’]s| is) (?:left )?on (?:my|the)\b|\b(?:everywhere|anywhere)\b/i,
  /^(?!how|why).*\b(?:my tasks|open tasks|to-?dos|tagged|backlinks|everything|anything)\b|^what (?:else )?have (?:I|we)\b/i,
];

/** Whether the question wants a whole list or a count, which the best few passages cannot promise. */
export function seeksSeveral(text: string): boolean {
  return SEEKS_SEVERAL.some((pattern) => pattern.test(text.slice(0, 300)));
}
