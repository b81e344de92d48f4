// The shape of a file in languages/. A list is one string with commas between its entries, and case and accents do not matter.
import type { Operation } from '../../../shared/computation';
import { reworkForms } from '../../../shared/plan';

/** What a word or phrase can do in a question. docs/languages.md says what each means. */
export const roles = [
  'speaker',
  'own',
  'pronoun',
  'negation',
  'and',
  'or',
  'past',
  'timeless',
  'now',
  'entry',
  'asksTime',
  'asksName',
  'asksAmount',
  'asksChoice',
  'clipping',
  'quotation',
  'bookmark',
  'template',
  'task',
  'open',
  'done',
  'cancelled',
  'anyState',
  'due',
  'overdue',
  'written',
  'inProgress',
  'waiting',
  'priority',
  'note',
  'folder',
  'tag',
  'about',
  'mention',
  'link',
  'experienced',
  'yetTo',
  'above',
  'below',
  'atLeast',
  'atMost',
  'orMore',
  'orLess',
  'all',
  'summary',
  'compare',
  'versus',
  'than',
  'preposition',
  'inside',
  'idiom',
] as const;
export type Role = (typeof roles)[number];

export const units = ['day', 'week', 'weekend', 'month', 'quarter', 'half', 'year'] as const;
export type Unit = (typeof units)[number];

/** What a date phrase can mean, in the order in which they are tried. */
export const dateMeanings = [
  'noDate',
  'partOf',
  'dayBeforeYesterday',
  'dayAfterTomorrow',
  'sameDayAgo',
  'sameDay',
  'pastWeekend',
  'past',
  'pastFew',
  'beforeLast',
  'coming',
  'ago',
  'previous',
  'this',
  'last',
  'next',
  'betweenDays',
  'dayOfMonth',
  'lastNamed',
  'thisNamed',
  'nextNamed',
  'within',
  'between',
  'adjoining',
  'since',
  'before',
  'after',
  'by',
  'during',
] as const;
export type DateMeaning = (typeof dateMeanings)[number];

export const questionKinds = [
  'look-up',
  'latest',
  'count',
  'tasks',
  'notes',
  'mentions',
  'backlinks',
  'links',
  'tags',
  'compare',
  'summarise',
] as const;
export type QuestionKind = (typeof questionKinds)[number];

export const followUpKinds = ['continues', 'swaps', 'narrows', 'corrects'] as const;
export type FollowUpKind = (typeof followUpKinds)[number];

/** The last four ask for the last answer in another form. */
export const requestKinds = ['gather', 'review', 'overview', 'ahead', 'draft', ...reworkForms] as const;
export type RequestKind = (typeof requestKinds)[number];

/** What the words around a date can say of it. docs/languages.md says what each means. */
export type Occasion = 'anniversary' | 'yearly' | 'expiry' | 'ahead';

/** What a word can stand for in a question about figures, a column's name or a diary. docs/languages.md says what each means. */
export type Cue =
  | ('total' | 'mean' | 'most' | 'least' | 'first' | 'last' | 'change' | 'fall' | 'series' | 'times' | 'day' | 'when')
  | ('howMany' | 'including')
  | ('by' | 'weekly' | 'monthly' | 'yearly')
  | ('money' | 'spent' | 'earned' | 'balance' | 'beforeTax' | 'withTax')
  | ('distance' | 'height' | 'duration' | 'weight' | 'rating' | 'upper' | 'lower' | 'serial' | 'year' | 'date')
  | ('yes' | 'no' | 'opposite' | 'planned' | 'missed' | 'someoneElse');

/** With nothing but its small words, a language can be told from the others and searched. */
export interface LanguageFile {
  /** They say nothing about a subject. */
  smallWords: string;
  /** What a chat model calls its sources and what they tell. With a negation, they show that it found no answer. */
  sourceWords?: string;
  roles?: Partial<Record<Role, string>>;
  /** Words for one thing, by a name that all languages share, since a folder uses one and its owner may ask with another. */
  synonyms?: Record<string, string>;
  /** The words for each number, from zero. */
  numbers?: string[];
  dates?: {
    months: string[];
    /** Spring, summer, autumn and winter. */
    seasons: string[];
    /** First, second, third, fourth and last. */
    ordinals: string[];
    units: Record<Unit, string>;
    phrases: Partial<Record<DateMeaning, string>>;
    occasions: Record<Occasion, string>;
  };
  /** Square brackets mark the words that are the asker's own subject. All the others are a way of asking. */
  examples?: Partial<Record<QuestionKind | FollowUpKind, string[]>>;
  /** The same for requests, which ask for a piece of work. Under `none` are questions that only sound like one. */
  requests?: Record<RequestKind, string[]> & { none?: string[] };
  /** Sentences of a letter that are only polite, and sentences that state something. */
  letters?: Record<'courtesy' | 'claim', string[]>;
  /** Lines of a diary that tell of a new value or a new arrangement, and lines that do not. */
  statements?: Record<'change' | 'other', string[]>;
  /** What counting and adding up need. */
  figures?: {
    words: Partial<Record<Cue, string>>;
    /** The spellings of each unit, by its usual one. */
    units: Record<string, string>;
    /** Each list has the forms of one word that stemming does not join. */
    forms: string[];
    /** Questions that ask for each operation, and some that only sound so. Square brackets mark the subject. */
    examples: Record<Operation | 'none', string[]>;
  };
}

export function entriesOf(list = ''): string[] {
  return list.split(',').flatMap((entry) => entry.trim() || []);
}
