import { paragraphsIn } from '../../../../shared/scan';
import type { Document, ReadContext } from './document';
import { pagedDocument } from './pages';

/** A picture has only the text that OCR has read in it. */
export function read(_bytes: Uint8Array, { scanned }: ReadContext): Document {
  const paragraphs = scanned.flatMap(paragraphsIn).map((lines) => ({ lines, ocr: true as const }));
  return { ...pagedDocument(paragraphs), isScannable: true };
}
