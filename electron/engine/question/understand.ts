import type { DayRange } from '../../../shared/answer';
import type { Message } from '../../../shared/contract/questions';
import type { Pattern } from '../store/keyword-store';
import type { NoteIndex } from '../store/note-index';
import { dayOf } from '../text/days';
import { contentTerms, languageOf, type Language } from '../text/language';
import { asksNewest, impliesNewest, withoutNewest } from './cues';
import { extractFilters, intersect, scopeOf, type Filter } from './filters';
import { followUpOf } from './follow-up';
import { exactPatterns, phraseOf, probeOf, type Probe } from '../search/search-text';
import { findTime, type TimePhrase } from './time';

export interface Question {
  question: string;
  history: Message[];
  within: string[];
  now?: number;
}

export interface Query {
  /** The question without its filters. */
  text: string;
  now: Date;
  language: Language;
  /** What is asked about. Empty where only a time or a filter is given. */
  topic: Probe;
  /** The topic with what it points back to, for whatever reads one text. */
  standalone: string;
  exact: Pattern[];
  filters: Filter[];
  /** The passages that the filters allow. Nothing means all. */
  scope?: number[];
  /** A preference and never a filter, since a date can be misread. */
  time?: {
    range: DayRange;
    /** The passages dated within it. */
    ids: number[];
    /** How a note might name the day. */
    spellings: Pattern[];
    /** The terms of the words that name it. */
    terms: string[];
    /** Whether the words can hardly mean anything else, unlike "in May", and there are notes from then. */
    isSure: boolean;
  };
  conversation?: Probe & { lean: number };
  /** Whether it asks how things stand now: with a word such as "latest", or only by asking about oneself in the present tense. */
  newest?: 'asked' | 'implied';
}

// With a time, these ask for whatever was written then.
const ANYTHING = new Set(
  contentTerms(
    'happen write wrote written note noted notes see saw go went work get got say said day anything thing things summarise summarize show list',
  ),
);

function spellingsOf(phrase: TimePhrase, words: string, { from }: DayRange): Pattern[] {
  if (phrase.kind !== 'day') return [];
  const date = new Date(`${from}T12:00`);
  const [day, month] = [date.getDate(), date.toLocaleString('en', { month: 'long' })];
  const ordinal = `${day}${day % 10 > 3 || Math.floor(day / 10) === 1 ? 'th' : ['th', 'st', 'nd', 'rd'][day % 10]}`;
  const forms = [day, ordinal].flatMap((number) => [`${number} ${month}`, `${month} ${number}`]);
  return [...new Set([words, from, ...forms].map(phraseOf))];
}

/** The time asked about, and the question without it. */
function readTime(
  text: string,
  language: Language,
  now: Date,
  dated: (range: DayRange) => number[],
): Pick<Query, 'time'> & { rest: string; said?: string } {
  const phrase = findTime(text, language, now);
  const range = phrase && (phrase.ranges.find((it) => dated(it).length > 0) ?? phrase.ranges[0]);
  if (!phrase || !range) return { rest: text };
  const [ids, said] = [dated(range), text.slice(phrase.start, phrase.end)];
  const time = {
    range,
    ids,
    isSure: phrase.kind !== 'period' && ids.length > 0,
    spellings: spellingsOf(phrase, said, range),
    terms: contentTerms(said, language),
  };
  // With no note from then, "in 1973" is a subject like any other.
  if (ids.length === 0) return { rest: text, time: phrase.kind === 'relative' ? time : undefined };
  const rest = `${text.slice(0, phrase.start).replace(/\b(?:on|in|from) $/i, '')}${text.slice(phrase.end)}`.trim();
  if (contentTerms(rest, language).every((term) => ANYTHING.has(term))) return { time, rest: '' };
  // A month or year stays a keyword: an undated note may name it, or it may be no date at all.
  return { time, said, rest: phrase.kind === 'period' ? text : rest };
}

/** Reads filters, dates and what a follow-up refers to, by rule. */
export function understand({ question, history, within, now = Date.now() }: Question, index: NoteIndex): Query {
  const { text, filters } = extractFilters(question.toWellFormed(), new Date(now), index);
  return understandWithin(
    { filters, scope: scopeOf(filters, within, index), now: new Date(now) },
    text,
    history,
    index,
  );
}

/** The same for a text without filters of its own, such as one side of a comparison. */
export function understandWithin(
  { filters, scope, now }: Pick<Query, 'filters' | 'scope' | 'now'>,
  text: string,
  history: Message[],
  { scopes }: NoteIndex,
): Query {
  const language = languageOf(text);
  const dated = (range: DayRange): number[] => (scope ? intersect(scopes.dated(range), scope) : scopes.dated(range));
  const { time, said = '', rest: undated } = readTime(text, language, now, dated);
  // The "last" of "last summer" asks for no newest entry, but that of "my last run in May" does.
  const isAsked = time ? said !== '' && asksNewest(undated.replace(said, ' ')) : asksNewest(undated);
  const isImplied = !time && impliesNewest(text);
  const newest = (isAsked || isImplied) && scopes.hasDates(dayOf(now)) ? (isAsked ? 'asked' : 'implied') : undefined;
  const rest = newest === 'asked' ? withoutNewest(undated) : undated;
  const followUp = followUpOf(rest, history, language);
  // "What did I do yesterday?" needs no earlier turn, but "and yesterday?" does.
  const lean = rest === '' && !/^\W*(?:and|what about|how about)\b/i.test(text) ? 0 : (followUp?.lean ?? 0);
  return {
    text,
    now,
    newest,
    language,
    topic: probeOf(rest, language),
    standalone: followUp && lean > 0 ? `${followUp.questions} ${rest}`.trim() : rest,
    exact: exactPatterns(rest),
    filters,
    scope,
    time,
    conversation: followUp && { ...probeOf(followUp.subject, languageOf(followUp.subject)), lean },
  };
}
