// How a file is listed that gives no text.
import { formatOf } from '../../../shared/formats';
import { extensionOf } from '../../../shared/note-name';
import type { Unread } from '../store/note-store';
import type { ScannedFile } from '../store/scan-store';
import { TRY_AGAIN, type Found } from './scan';

export function ofUnreadKind(path: string, reason = 'Footnote does not read this kind of file.'): Unread {
  const extension = extensionOf(path);
  return { reason, kind: extension ? `.${extension}` : 'no extension' };
}

/** For a picture or a scan. */
export function withoutText({ path, stamp }: Found, scan: ScannedFile | undefined): Unread {
  const isScannable = true;
  if (!scan || (scan.stamp !== stamp && scan.stamp !== TRY_AGAIN))
    return { reason: 'OCR has not read it yet, or is turned off.', kind: 'not read by OCR', isScannable };
  if (scan.failure) return { reason: scan.failure, isScannable };
  if (formatOf(path) === 'pdf') return { reason: 'It has no text, and OCR found none in its pictures.', isScannable };
  return { reason: 'OCR found no text in it.', kind: 'picture without text', isScannable };
}
