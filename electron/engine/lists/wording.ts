import type { DayRange } from '../../../shared/answer';
import { findTime } from '../search/time';
import type { Query } from '../search/understand';
import { isSmallWord } from '../text/language';

/** The start of a question that wants things named or counted. */
export const ASKS_FOR_THINGS =
  /^(?:list|show|give|name|find|get|tell|count|what|which|who|how many|all|every|my|our|any|(?:do|did|have) (?:I|we)|are there)\b/i;

const FILLERS = new Set(
  'list show give name find get count every number total got ever far yet already still currently now right vault marked ones everything altogether across within'.split(
    ' ',
  ),
);
// Small words, but the meaning turns on them.
const MEANINGFUL = new Set('no nor not t more most over before after other than why when where or'.split(' '));

export const isFiller = (word: string): boolean => FILLERS.has(word) || (isSmallWord(word) && !MEANINGFUL.has(word));

/** The days that the question names, and the question without them. */
export function takeDays(text: string, { now, time }: Query): { rest: string; range?: DayRange } {
  const phrase = findTime(text, 'en', now);
  return phrase
    ? { rest: `${text.slice(0, phrase.start)} ${text.slice(phrase.end)}`, range: time?.range ?? phrase.ranges[0] }
    : { rest: text };
}

const SEEKS_SEVERAL =
  /^(?:list|name|enumerate)\b|\b(?:all|every) (?:of )?(?:my|the|our|time|note)|^(?:show|find|give)(?: me)? (?:all|every)|^how (?:many (?:notes|times|days)|often)\b|^how many \w+ (?:have|did|do) (?:I|we)\b|^(?:which|what) (?:\w+ ){0,2}(?:\w+[^s\W]s|people) (?:have|did|do|are|were|mention|talk)\b|^what are (?:my|our)\b/i;

/** Whether the question wants a whole list or a count, which the best few passages cannot promise. */
export function seeksSeveral(text: string): boolean {
  return SEEKS_SEVERAL.test(text);
}

/** "Which of my notes", "how many pages", "list everything that", or a bare "what": all that may stand before a verb. */
export const NOTES_THAT = String.raw`^(?:(?:list|show|give|find|get|count|me|what(?:['’]s)?|which|how many|all|every(?:thing)?|any|of|the|my|our|other|are|is|there|do|did|I|have|notes?|pages?|files?|documents?|entries|that) )+`;
