import type { PDFPageProxy } from 'pdfjs-dist';
import { writtenIn, type PdfAnnotation } from '../../../../../shared/pdf-annotations';
import type { Piece } from './layout';

// A field's text has no size of its own. This one lets it share a line with the label beside it.
const FIELD_SIZE = 10;
// The text of a taller field starts at its top.
const LINE_HEIGHT = 20;

/** What was filled into a page's form, as pieces at their places, and the comments that were left on it. */
export async function annotationsOf(page: PDFPageProxy): Promise<{ fields: Piece[]; comments: string[] }> {
  const annotations = (await page.getAnnotations()) as PdfAnnotation[];
  const fields: Piece[] = [];
  const comments: string[] = [];
  for (const annotation of annotations) {
    const text = writtenIn(annotation);
    if (text === '') continue;
    if (annotation.subtype !== 'Widget') {
      comments.push(`Comment: ${text}`);
      continue;
    }
    const [left = 0, bottom = 0, right = 0, top = 0] = annotation.rect;
    const baseline = top - Math.min(top - bottom, LINE_HEIGHT) / 2 - FIELD_SIZE / 3;
    fields.push({ text, x: left, y: -baseline, width: right - left, size: FIELD_SIZE, rtl: false, isField: true });
  }
  return { fields, comments };
}
