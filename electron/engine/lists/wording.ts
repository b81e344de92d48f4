import type { DayRange } from '../../../shared/answer';
import { EARLIEST, findTime } from '../question/time';
import type { Query } from '../question/understand';
import { isSmallWord } from '../text/language';
import { words } from '../text/terms';

/** The start of a question that wants an explanation, a time or a place, whatever things it goes on to name. */
export const ASKS_OTHERWISE = /^(?:how(?! many)|why|when|where|can|could|should)\b/i;

/** The start of a question that plainly wants things listed or counted. */
export const ASKS_FOR_ALL =
  /^(?:list|show|count|all|every|give me|how many|number of|(?:which|what) (?:notes|pages|files))\b/i;

const setOf = (list: string): Set<string> => new Set(list.split(/\s+/));
// Words about the asking, and about how notes are kept. No value or tag is meant by one of these alone.
const FILLERS =
  setOf(`list show give name find get pull bring fetch display things stuff items pile mark anywhere count every
  number total got ever far yet already still currently now right vault marked filed labelled labeled ones altogether across
  within tagged tag hashtag subtags property field frontmatter metadata marker keyword pls plz`);
// These narrow nothing down either, unless the notes have them as a value.
const LIGHT = setOf(`want wanna need gimme lemme let know remind check whats hey hi ok okay thanks thx
  only exactly actually really overall together everywhere somewhere around including included nested whole entire full
  lying sitting hanging floating buried hiding scattered exist exists kept stored listed listing rundown
  note notes page pages file files entry entries folder folders tags front matter value values
  set equal equals use used uses using carry carries under belong belongs fall falls typed classed categorised categorized
  haven hasn aren didn don doesn isn ive im`);
// Small words, but the meaning turns on them.
const MEANINGFUL = new Set('no nor not t more most over before after other than why when or'.split(' '));

export const isFiller = (word: string): boolean => FILLERS.has(word) || (isSmallWord(word) && !MEANINGFUL.has(word));

/** Whether the word may be left over in a question that is otherwise understood. */
export const isLight = (word: string): boolean => LIGHT.has(word) || isFiller(word);

/** The ways to read a name out of a text by dropping light words from its ends, the longest first. */
export function namesIn(text: string): string[] {
  const parts = text.trim().split(' ');
  const isKept = (part: string): boolean => !words(part).every(isLight);
  const [first, last] = [parts.findIndex(isKept), parts.findLastIndex(isKept)];
  const names = parts
    .slice(0, first + 1)
    .flatMap((_, from) => parts.slice(last).map((__, more) => parts.slice(from, last + 1 + more).join(' ')));
  return names.map((name) => name.replace(/(?:['’]s)?[,:;?]*$/, '')).sort((a, b) => b.length - a.length);
}

/** The days that the question names, and the question without them. Of something due, "in January" is the next one. */
export function takeDays(question: string, { now, time }: Query): { rest: string; range?: DayRange } {
  const text = question.replace(/\bfrom (?=[a-z]+$)/i, 'in ');
  const phrase = findTime(text, 'en', now);
  if (!phrase) return { rest: question };
  const before = text.slice(0, phrase.start);
  const rest = `${before.replace(/\b(?:between|until|till) +$/i, '')} ${text.slice(phrase.end)}`;
  const isComing = /\b(?:due|scheduled|deadlines?)\b/i.test(text) && !/\b(?:was|were|did)\b/i.test(text);
  const range = (isComing ? phrase.coming : undefined) ?? time?.range ?? phrase.ranges[0];
  const isDeadline = /\b(?:by|until|till) /i.test(
    text.slice(Math.max(0, phrase.start - 'until '.length), phrase.start + 'by '.length),
  );
  return { rest, range: range && isDeadline ? { ...range, from: EARLIEST } : range };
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
