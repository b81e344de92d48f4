import type { Span } from '../../../shared/answer';
import type { Query } from '../question/understand';
import type { NoteIndex } from '../store/note-index';

export interface Item extends Span {
  noteId: number;
  path: string;
  /** What to show in place of the words at the span. */
  label?: string;
}

/** Every match for a question that the index can answer in full. */
export interface Listing {
  /** `line` items are shown as they are written, `mention` with their note's name, and `name` by that name alone. */
  shown: 'line' | 'mention' | 'name';
  noun: string;
  /** How the question was read, to follow the count: "tagged #work". */
  condition: string;
  items: Item[];
  /** How many more would match if templates counted. */
  templates?: number;
}

/** Gives nothing unless it can account for every word of the question. `text` has no opening courtesy or closing mark. */
export type ListReader = (text: string, query: Query, index: NoteIndex) => Listing | undefined;

export function firstOfEachNote<T extends Item>(items: T[]): T[] {
  return [...Map.groupBy(items, ({ noteId }) => noteId).values()].flatMap((ofNote) => ofNote[0] ?? []);
}
