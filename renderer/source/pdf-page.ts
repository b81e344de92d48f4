import {
  getDocument,
  GlobalWorkerOptions,
  TextLayer,
  type PDFDocumentLoadingTask,
  type PDFPageProxy,
  type PageViewport,
} from 'pdfjs-dist/legacy/build/pdf.mjs';
// oxlint-disable-next-line import/default -- The bundler gives the worker's address.
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.mjs?worker&url';
import { writtenIn, type PdfAnnotation } from '../../shared/pdf-annotations';
import { piecesHolding } from './pdf-marks';

// Chromium draws nothing on a much larger canvas.
const MAX_CANVAS_PIXELS = 16_000_000;

GlobalWorkerOptions.workerSrc = workerUrl;

export function openPdf(data: Uint8Array): PDFDocumentLoadingTask {
  const files = new URL('/pdf/', location.href).href;
  return getDocument({
    data,
    cMapUrl: files,
    standardFontDataUrl: files,
    wasmUrl: files,
    useWasm: false,
    useWorkerFetch: false,
  });
}

/** Wraps the quote's words in the text layer, where they lie over their picture. */
function markQuote({ textDivs, textContentItemsStr }: TextLayer, quote: string, before: string): void {
  for (const { piece, start, end } of piecesHolding(textContentItemsStr, quote, before)) {
    const words = textContentItemsStr[piece] ?? '';
    const mark = document.createElement('mark');
    mark.textContent = words.slice(start, end);
    textDivs[piece]?.replaceChildren(words.slice(0, start), mark, words.slice(end));
  }
}

/** Marks the fields and comments that the quote is from. The page shows a comment only as a sign, so its words are added. */
async function markAnnotations(page: PDFPageProxy, viewport: PageViewport, quote: string): Promise<HTMLElement[]> {
  const annotations = (await page.getAnnotations()) as PdfAnnotation[];
  return annotations.flatMap((annotation) => {
    const text = writtenIn(annotation);
    const quoted = quote.replace(/^Comment: /, '');
    if (!/[\p{L}\p{N}]/u.test(text) || quoted === '' || !(quoted.includes(text) || text.includes(quoted))) return [];
    const [left = 0, bottom = 0, right = 0, top = 0] = annotation.rect;
    const [x1 = 0, y1 = 0] = viewport.convertToViewportPoint(left, top) as number[];
    const [x2 = 0, y2 = 0] = viewport.convertToViewportPoint(right, bottom) as number[];
    const isField = annotation.subtype === 'Widget';
    const mark = Object.assign(document.createElement('mark'), {
      className: isField ? 'filled' : 'comment',
      textContent: text,
    });
    const box = { left: Math.min(x1, x2), top: Math.min(y1, y2), width: Math.abs(x2 - x1), height: Math.abs(y2 - y1) };
    const place = isField ? box : { top: box.top + box.height };
    for (const [side, pixels] of Object.entries(place)) mark.style.setProperty(side, `${pixels}px`);
    return mark;
  });
}

/** A page's picture, `width` pixels wide, under unseen text that can be selected. */
export async function drawPage(page: PDFPageProxy, width: number, quote: string, before: string): Promise<HTMLElement> {
  const viewport = page.getViewport({ scale: width / page.getViewport({ scale: 1 }).width });
  const mostDensity = Math.sqrt(MAX_CANVAS_PIXELS / (viewport.width * viewport.height));
  const density = Math.min(Math.max(2, devicePixelRatio), mostDensity);
  const sharp = page.getViewport({ scale: viewport.scale * density });
  const canvas = Object.assign(document.createElement('canvas'), { width: sharp.width, height: sharp.height });

  const container = Object.assign(document.createElement('div'), { className: 'text-layer' });
  const layer = new TextLayer({ textContentSource: page.streamTextContent(), container, viewport });
  await Promise.all([page.render({ canvas, viewport: sharp }).promise, layer.render()]);
  markQuote(layer, quote, before);

  // pdf.js sizes the layer with CSS that older browsers lack. The layer is laid out upright, then turned.
  const upright = page.getViewport({ scale: viewport.scale, rotation: 0 });
  container.style.width = `${upright.width}px`;
  container.style.height = `${upright.height}px`;
  container.style.setProperty('--total-scale-factor', String(viewport.scale * viewport.userUnit));

  const sheet = Object.assign(document.createElement('div'), { className: 'sheet' });
  sheet.style.width = `${viewport.width}px`;
  sheet.style.height = `${viewport.height}px`;
  sheet.append(canvas, container, ...(await markAnnotations(page, viewport, quote)));
  return sheet;
}
