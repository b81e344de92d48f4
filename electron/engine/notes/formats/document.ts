import type { Span } from '../../../../shared/answer';

/** A paragraph, list item, heading or the like: passages are cut between blocks where they can be. */
export interface Block extends Span {
  kind: 'heading' | 'prose' | 'code' | 'properties';
  /** What the block stands under, outermost first: headings, parent bullets, a table's header. */
  outline: string[];
  page?: number;
}

export interface Document {
  /** What offsets point into. */
  text: string;
  /** The title that the note gives itself, if any. */
  title?: string;
  /** The note's properties, by lower-case name. */
  fields?: Map<string, string[]>;
  blocks: Block[];
}
