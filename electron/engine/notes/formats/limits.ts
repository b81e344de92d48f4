import { FootnoteError } from '../../../../shared/errors';
import { formatOf, type FormatName } from '../../../../shared/formats';
import { extensionOf } from '../../../../shared/note-name';

export const MAX_TEXT_MB = 20;
// These formats hold pictures and attachments besides their text.
export const MAX_DOCUMENT_MB = 200;
const DOCUMENTS: FormatName[] = ['office', 'spreadsheet', 'mail', 'evernote', 'export', 'notebook', 'pdf', 'picture'];

/** Refuses a file by its name and size, before any of it is read. */
export function checkReadable(file: string, size: number): FormatName {
  const format = formatOf(file);
  if (!format) throw new FootnoteError('unsupported', `Footnote does not read .${extensionOf(file)} files.`);
  const limit = DOCUMENTS.includes(format) ? MAX_DOCUMENT_MB : MAX_TEXT_MB;
  if (size > limit * 2 ** 20) throw new FootnoteError('unreadable', `It is larger than the limit of ${limit} MB.`);
  return format;
}
