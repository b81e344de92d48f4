import type { DayRange, Span, Whereabouts } from '../../../../shared/answer';
import type { ScannedPage } from '../../../../shared/scan';

/** A paragraph, list item, heading or the like: passages are cut between blocks where they can be. */
export interface Block extends Span, Whereabouts {
  /** `data` is what a program keeps for itself in a note. It is in no passage. */
  kind: 'heading' | 'prose' | 'code' | 'properties' | 'data';
  /** What the block stands under, outermost first: headings, parent bullets, a table's header. */
  outline: string[];
  /** The date of the entry that it belongs to, in a file of many. The entry's name is then the first of `outline`. */
  written?: DayRange;
}

export interface Document {
  /** What offsets point into. */
  text: string;
  /** The title that the note gives itself, if any. */
  title?: string;
  /** The note's properties, by lower-case name. */
  fields?: Map<string, string[]>;
  blocks: Block[];
  /** Whether it has pictures in which OCR may find more text. */
  isScannable?: boolean;
}

export interface ReadContext {
  /** The file's path in its folder. */
  file: string;
  /** Where the built workers and their data are. */
  buildFolder: string;
  /** What OCR has read in these bytes so far. */
  scanned: ScannedPage[];
  /** A reader that may take long calls this now and then, or is taken to hang. */
  onProgress: () => void;
}

/** What the module of each format exports as `read`. */
export type Reader = (bytes: Uint8Array, context: ReadContext) => Document | Promise<Document>;
