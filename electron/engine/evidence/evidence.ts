import type { Span } from '../../../shared/answer';
import type { Stages } from '../../../shared/evaluation';
import type { Figure } from '../../../shared/figure';
import type { Plan } from '../../../shared/plan';
import type { Candidate } from '../search/candidate';
import type { StoredPassage } from '../store/passage-store';
import type { Weighing } from './look-up/weigh/weigh';
import type { Placed } from './report/line';

export interface Depth {
  /** The most passages that a search gives. */
  limit: number;
  /** Evaluations leave stages out, to show what each adds. */
  stages?: Stages;
  /** Whether to find out which lines answer, and how surely. A plain search does not. */
  weighs?: boolean;
}

/** The passages that match a plan, best first. */
export interface Found {
  kind: 'passages';
  plan: Plan;
  candidates: Candidate[];
  weighing?: Weighing;
  /** For a comparison, the search for each thing. It has no candidates if the notes never name that thing. */
  sides?: (Found & { name: string })[];
}

export interface Item extends Span {
  noteId: number;
  path: string;
  /** What to show in place of the words at the span. */
  label?: string;
}

/** Everything that passes a filter. */
export interface Listing {
  kind: 'list';
  /** `line` items are shown as they are written, `mention` with their note's name, and `name` by that name alone. */
  shown: 'line' | 'mention' | 'name';
  items: Item[];
  /** How many more would pass if templates counted. */
  templates?: number;
  /** Why it may lack some. */
  remarks?: string[];
}

/** Notes to read from start to end, rather than to search. */
export interface WholeNotes {
  kind: 'whole';
  /** Oldest first, and each note's in its own order. */
  passages: StoredPassage[];
  /** The one note that was named. */
  name?: string;
  /** How many passages there are in all, where that is more than can be read. */
  total: number;
}

/** Every record that a computation is about. */
export interface Computed extends Pick<Figure, 'unit' | 'columns' | 'rows' | 'rest'> {
  kind: 'figure';
  /** The notes that it was read from. */
  paths: string[];
  /** Whether the notes keep such records at all. If they do, none in May is an answer. */
  isKept: boolean;
  /** What the user should know of it, such as that it may be incomplete. */
  remarks: string[];
  /** Why no figure can be given. */
  obstacle?: string;
}

/** The lines of a brief, a review, an overview, an agenda or a draft. */
export interface Report {
  kind: 'report';
  lines: Placed[];
  notesRead: number;
  /** What was left out, in words for the user. */
  remarks: string[];
}

/** What the notes hold on a plan. */
export type Evidence = Found | Listing | Computed | WholeNotes | Report;
