import type { Figure } from './figure';
import { folderName } from './note-name';
import type { Plan } from './plan';
import type { Section } from './report';
import type { Trace } from './trace';

/** Offsets are UTF-16 code units into a note's text. `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** Days as YYYY-MM-DD, both included. An open end is 0000-01-01 or 9999-12-31. */
export interface DayRange {
  from: string;
  to: string;
}

/** Where a text stands, beyond its path and offsets. */
export interface Whereabouts {
  /** Its notes folder, where several were asked. */
  folder?: string;
  /** Of a PDF, counted from 1. */
  page?: number;
  /** The name of the sheet, slide, chapter, message or entry. */
  part?: string;
  /** Set if the text was read from a picture, and so may be misread. */
  ocr?: true;
}

export const whereaboutsOf = ({ folder, page, part, ocr }: Whereabouts): Whereabouts => ({ folder, page, part, ocr });

export const isSameWhereabouts = (a: Whereabouts, b: Whereabouts): boolean =>
  a.folder === b.folder && a.page === b.page && a.part === b.part && a.ocr === b.ocr;

/** Such as "page 3" and "read by OCR". */
export function describeWhereabouts({ folder, page, part, ocr }: Whereabouts): string[] {
  return [
    folder ? `in ${folderName(folder)}` : '',
    page ? `page ${page}` : '',
    part ?? '',
    ocr ? 'read by OCR' : '',
  ].filter(Boolean);
}

export interface Hit extends Span, Whereabouts {
  path: string;
  text: string;
  score: number;
  /** For one of an answer's `nearest`: the line that comes closest. */
  line?: Citation;
}

/** A hit as the search box shows it. */
export interface Match extends Hit {
  /** Pieces of the snippet. Every second one is a word that was searched for. */
  snippet: string[];
  date?: DayRange;
}

export interface QuickResults {
  /** The passages of one note stand together. */
  matches: Match[];
  /** The words that are in no note, each with those that were tried in its place. */
  corrections: Correction[];
}

export interface Correction {
  typed: string;
  tried: string[];
}

export interface Citation extends Span, Whereabouts {
  /** The source's number in the prompt. */
  n: number;
  path: string;
  quote: string;
  /** The whole source around the quote. */
  passage: Span;
  /** The text just before the quote, which tells it from a twin after an edit. */
  before: string;
  /** When the passage was written, if its note says. */
  date?: DayRange;
  /** Set for a clipping or a quotation. */
  borrowed?: true;
}

/** Where a saved citation is now. */
export interface Located extends Whereabouts {
  /** With `gone` and no `text`, the whole note is gone. */
  state: 'found' | 'changed' | 'gone' | 'excluded';
  path: string;
  text?: string;
  /** The sentence or, if that `changed`, what it has become. */
  span?: Span;
  /** The one other note that holds the words of a sentence that has left its own. It may be no more than a twin. */
  sameWordsIn?: string;
}

export type Support = 'supported' | 'unsupported' | 'unchecked';

export interface Sentence {
  /** What stands between the previous sentence and this one: white space, Markdown markers, or a quote's place and date. */
  lead: string;
  text: string;
  support: Support;
  reason?: string;
  citations: Citation[];
  /** In a brief, a review, an overview, an agenda or a draft: the part that it belongs to. */
  section?: Section;
  /** There, when it happened or will happen. */
  days?: DayRange;
  /** There, a later line says otherwise. */
  outdated?: true;
  /** In a draft: it has something in square brackets for the user to fill in. */
  gap?: true;
}

/** `interrupted` is a saved answer whose process ended while it was `writing`. */
export type Ending = 'writing' | 'complete' | 'stopped' | 'too-long' | 'failed' | 'interrupted';

/** Chats store this as JSON: a change that old records do not satisfy needs a migration. */
export interface Answer {
  status: 'answered' | 'not_found';
  mode: 'model' | 'quotes';
  text: string;
  sentences: Sentence[];
  nearest: Hit[];
  /** What the answer was written from, known before its first word. */
  sources: (Hit & { n: number })[];
  /** How the question was read. Answers that release 0.2.0 saved have none. */
  plan?: Plan;
  /** Where several folders were asked: how each read the question, which is what its follow-up edits. */
  plans?: Record<string, Plan>;
  /** Missing for a plain lookup. */
  kind?: 'list' | 'summary' | 'latest' | 'comparison' | 'computed' | 'brief' | 'overview' | 'agenda' | 'draft';
  /** Set where the user asked for the sentences as a table. */
  layout?: 'table';
  /** A written draft without the numbers of its sources, ready to send. */
  draft?: string;
  /** How the question was read, such as "3 notes linking to Kyoto". `text` opens with it. */
  reading?: string;
  /** How many items a list has. */
  total?: number;
  /** What was computed: a number, or a day as YYYY-MM-DD. */
  value?: number | string;
  unit?: string;
  /** The rows behind `value`. */
  figure?: Figure;
  /** While a long summary is being written: how much of this round of reading is done, from 0 to 1. */
  progress?: { round: number; share: number };
  /** The days that the question was taken to be about. */
  range?: DayRange;
  ending: Ending;
  model?: string;
  /** Things the user should know, such as why there is no written answer. */
  notices: string[];
  /** Why it `failed`. */
  error?: string;
  /** For `not_found`: `nearest` may well hold the answer. */
  unsure?: boolean;
  /** For `not_found`: that was decided without a chat model. The user may ask anyway. */
  gated?: boolean;
  trace?: Trace;
}

export function emptyAnswer(): Answer {
  return {
    status: 'answered',
    mode: 'quotes',
    text: '',
    sentences: [],
    nearest: [],
    sources: [],
    ending: 'writing',
    notices: [],
  };
}
