import { z } from 'zod';
import type { Hit, Span } from '../answer';
import type { ScannedWord } from '../scan';
import { folder, notePath, offset, query } from './fields';

const link = z.object({ folder, from: notePath, target: query, isPath: z.boolean() });

export const noteParams = {
  readNote: z.object({ folder, path: notePath, start: offset, end: offset }),
  followLink: link,
  readEmbed: link,
  readAttachment: z.object({ folder, from: notePath, target: query }),
  readOriginal: z.object({ folder, path: notePath }),
  readScan: z.object({ folder, path: notePath, page: z.int().min(1) }),
  fileOf: z.object({ folder, path: notePath }),
  related: z.object({ folder, path: notePath }),
};

export interface NoteReplies {
  readNote: [{ text: string }];
  /** Where a link leads. A hit with no text is the whole note. */
  followLink: [Hit];
  /** The note that an embed names, and the part that stands under its heading or in its block. */
  readEmbed: [{ path: string; text: string; part?: Span }];
  /** An image of the folder that a note shows. */
  readAttachment: [{ type: string; bytes: Uint8Array }];
  /** The bytes of a PDF or picture. */
  readOriginal: [Uint8Array];
  /** The words that OCR read on a page, in order. */
  readScan: [ScannedWord[]];
  /** The file of a note, and whether it is safe to hand to the system's default program. */
  fileOf: [{ file: string; mayOpen: boolean }];
  /** The nearest passage of each of the notes most like this one. */
  related: [Hit[]];
}
