import { FootnoteError } from '../../../../shared/errors';
import { formatOf, type FormatName } from '../../../../shared/formats';
import { extensionOf } from '../../../../shared/note-name';
import { readCanvas } from './canvas';
import { decode } from './decode';
import { readDelimited } from './delimited';
import type { Document, ReadContext, Reader } from './document';
import { checkReadable, MAX_TEXT_MB } from './limits';
import { readMarkdown } from './markdown';
import { readOrg } from './org';
import { readPlainText } from './plain-text';
import { readSubtitles } from './subtitles';

const TEXT_READERS: Partial<Record<FormatName, (text: string, file: string) => Document>> = {
  markdown: readMarkdown,
  org: readOrg,
  delimited: readDelimited,
  canvas: readCanvas,
  subtitles: readSubtitles,
};

/** These are loaded when their first file is met, since most need a large library. */
const OTHER_READERS: Partial<Record<FormatName, () => Promise<{ read: Reader }>>> = {
  picture: () => import('./picture'),
  html: () => import('./html'),
  office: () => import('./office'),
  spreadsheet: () => import('./spreadsheet'),
  mail: () => import('./mail'),
  evernote: () => import('./evernote'),
  export: () => import('./exports/json-export'),
  notebook: () => import('./notebook'),
  pdf: () => import('./pdf/pdf'),
};

export function readTextDocument(file: string, bytes: Uint8Array): Document {
  const read = TEXT_READERS[formatOf(file) ?? 'text'] ?? readPlainText;
  return read(decode(bytes), file);
}

/** An update under a running Footnote can take a reader away. That is no fault of the file's. */
function notLoaded(): never {
  throw new FootnoteError('unavailable', 'Its reader could not be loaded. Restart Footnote.');
}

/** What a library says of a file that it cannot parse is for programmers, and may quote the file. */
function refusalFor(error: unknown, file: string): FootnoteError {
  if (error instanceof FootnoteError) return error;
  const isTooDeep = error instanceof RangeError && error.message.includes('call stack');
  const reason = isTooDeep ? 'It is nested too deeply to read.' : `It is damaged, or is no .${extensionOf(file)} file.`;
  return new FootnoteError('unreadable', reason);
}

export async function readDocument(bytes: Uint8Array, context: ReadContext): Promise<Document> {
  const reader = await OTHER_READERS[checkReadable(context.file, bytes.length)]?.().catch(notLoaded);
  try {
    const document = reader ? await reader.read(bytes, context) : readTextDocument(context.file, bytes);
    if (document.text.length <= MAX_TEXT_MB * 2 ** 20) return document;
    throw new FootnoteError('unreadable', `Its text is longer than the limit of ${MAX_TEXT_MB} MB.`);
  } catch (error) {
    throw refusalFor(error, context.file);
  }
}
