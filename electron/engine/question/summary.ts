import type { DayRange } from '../../../shared/answer';
import { contentTerms } from '../text/language';
import { MONTH_NAME } from '../text/written-date';
import { findTime } from './time';

const NOUN = String.raw`(?:summary|recap|overview|run-?down|round-?up|gist|tl;?dr|(?:short|quick) version|(?:key|main) (?:points|takeaways|ideas)|highlights)`;
const COURTESY = String.raw`(?:please|(?:can|could|would) (?:you|I (?:have|get))|(?:give|show|tell) me|write|make|I (?:want|need)|I['’]d like|an?|the|just|short|brief(?:ly)?|quick(?:ly)?)`;
const VERB = String.raw`(?:summari[sz]e|sum up|condense|boil down|(?:brief me|catch me up|fill me in) on|(?:walk|talk|run|take) me through)`;
const SHORTLY = String.raw`in (?:a nutshell|brief|short|(?:a few|a couple of|\w+) (?:words|lines?|sentences?|bullets?|bullet points))`;
const HOW = String.raw`(?:,? (?:for me|please|briefly|${SHORTLY}))*[?.!\s]*$`;
const FORMS = [
  `^(?:${COURTESY},? )*(?:${VERB}|${NOUN}(?: of| for| from| on| in|:)?)(?: (?<named>.+?))?${HOW}`,
  `^(?:${COURTESY},? )*(?:sum|boil) (?<named>.+?) (?:up|down)${HOW}`,
  `^what(?:['’]s| is| are| were) the ${NOUN} (?:of|from|in) (?<named>.+?)${HOW}`,
  `^(?!(?:how|what|where|who|when|why|which|is|do|did|can) )(?<named>.+?)[,:]? (?:${NOUN}|${SHORTLY})${HOW}`,
].map((source) => new RegExp(source, 'i'));
const ABOUT = /^what(?:['’]s| is| does) (?:in (.+?)|(.+?) (?:about|say))[?\s]*$/i;
const LOOKS_BACK = /\b(?:how|what)\b.*\b(?:was|were|did|been|happened|went|looked)\b/i;
// "Like" is a subject in "what did I like?".
const LIKE = /(?<=\b(?:was|were|look(?:ed)?)\b.{0,40}) like\b/i;
// A year, or a month without one, is a time only after a word such as "in".
const BARE_PERIOD = new RegExp(String.raw`\b(?:${MONTH_NAME}|(?:19|20)\d\d)\b`, 'i');
// What may be left of "summarise my journal entries" once the days or the chosen notes are taken out.
const VAGUE = new Set(
  contentTerms(
    `note notes page folder file journal entry entries diary daily day week month year everything anything things happened
    wrote written go going went get got look back remind far life whole overall`,
  ),
);

export const isVague = (text: string): boolean => contentTerms(text).every((term) => VAGUE.has(term));

/** What a question asks to have summarised, in its own words. Empty if it names nothing. */
export function summaryOf(text: string): string | undefined {
  const form = FORMS.map((it) => it.exec(text)).find(Boolean);
  if (form) return form.groups?.['named'] ?? '';
  return ABOUT.exec(text)
    ?.slice(1)
    .find((it) => it && /\b(?:note|page|file)\b|\[\[|\.\w+$/i.test(it));
}

/** The days that "how was 2023?" or the "May" of "summarise May" may mean, if the words say nothing else. */
export function periodAskedOf(text: string, named: string | undefined, now: Date): DayRange[] {
  if (named === undefined && !LOOKS_BACK.test(text)) return [];
  const words = named === undefined ? text.replace(LIKE, '') : `of ${named}`;
  for (const tried of [words, words.replace(BARE_PERIOD, 'in $&')]) {
    const phrase = findTime(tried, 'en', now);
    if (phrase && isVague(`${tried.slice(0, phrase.start)} ${tried.slice(phrase.end)}`)) return phrase.ranges;
  }
  return [];
}
