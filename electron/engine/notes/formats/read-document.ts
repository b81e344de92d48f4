import path from 'node:path';
import { FootnoteError } from '../../../../shared/errors';
import { readCanvas } from './canvas';
import { decode } from './decode';
import { readDelimited } from './delimited';
import type { Document } from './document';
import { readHtml } from './html';
import { readMarkdown } from './markdown';
import { readOrg } from './org';
import { readPlainText } from './plain-text';
import { formatOf } from './registry';

const MAX_TEXT_MB = 20;
const MAX_DOCUMENT_MB = 200;
const TEXT_READERS = {
  markdown: readMarkdown,
  text: readPlainText,
  org: readOrg,
  html: readHtml,
  delimited: readDelimited,
  canvas: readCanvas,
};

/** Refuses a file by its name and size, before any of it is read. */
export function checkReadable(file: string, size: number): void {
  const format = formatOf(file);
  if (format === 'unsupported') {
    throw new FootnoteError('unreadable', `Footnote does not read ${path.extname(file).toLowerCase()} files.`);
  }
  const limit = format === 'pdf' || format === 'docx' ? MAX_DOCUMENT_MB : MAX_TEXT_MB;
  if (size > limit * 2 ** 20) throw new FootnoteError('unreadable', `It is larger than the limit of ${limit} MB.`);
}

/** Reads any format that is text on disk. */
export function readTextDocument(file: string, bytes: Uint8Array): Document {
  const format = formatOf(file) ?? 'text';
  const text = decode(bytes);
  try {
    return (format in TEXT_READERS ? TEXT_READERS[format as keyof typeof TEXT_READERS] : readPlainText)(text);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    // Nested so deeply that the stack ran out. Markdown is still readable without its structure.
    if (format === 'markdown') return readPlainText(text);
    throw new FootnoteError('unreadable', 'It is nested too deeply to read.');
  }
}

/** An update under a running Footnote can take a reader away. That is no fault of the file's. */
function notLoaded(): never {
  throw new FootnoteError('unavailable', 'Its reader could not be loaded. Restart Footnote.');
}

export async function readDocument(
  file: string,
  bytes: Uint8Array,
  buildFolder: string,
  onProgress: () => void,
): Promise<Document> {
  const format = formatOf(file);
  // Loaded on demand: most folders have neither, and both libraries are large.
  if (format === 'pdf') return (await import('./pdf').catch(notLoaded)).readPdf(bytes, buildFolder, onProgress);
  if (format === 'docx') return (await import('./docx').catch(notLoaded)).readDocx(bytes);
  return readTextDocument(file, bytes);
}
