import {
  getDocument,
  GlobalWorkerOptions,
  Util,
  type PDFDocumentLoadingTask,
  type PDFPageProxy,
} from 'pdfjs-dist/legacy/build/pdf.mjs';
// oxlint-disable-next-line import/default -- The bundler gives the worker's address.
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.mjs?worker&url';
import { piecesHolding } from './pdf-marks';

/** A part of the quote on the page. The box is in shares of the page's size. */
export interface PageMark {
  text: string;
  box: { left: number; top: number; width: number; height: number };
}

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

export async function drawPage(page: PDFPageProxy, pixels: number): Promise<HTMLCanvasElement> {
  const size = page.getViewport({ scale: 1 });
  const viewport = page.getViewport({ scale: pixels / Math.max(size.width, size.height / 4) });
  const canvas = Object.assign(document.createElement('canvas'), { width: viewport.width, height: viewport.height });
  await page.render({ canvas, viewport }).promise;
  return canvas;
}

export async function marksOn(page: PDFPageProxy, quote: string, before: string): Promise<PageMark[]> {
  const viewport = page.getViewport({ scale: 1 });
  const { items, styles } = await page.getTextContent();
  const pieces = items.filter((item) => 'str' in item);
  const ruler = new OffscreenCanvas(1, 1).getContext('2d');
  return piecesHolding(
    pieces.map(({ str }) => str),
    quote,
    before,
  ).flatMap(({ piece, start, end }) => {
    const item = pieces[piece];
    if (!item || !ruler) return [];
    // The page gives a piece's width but not its letters', so a like font stands in.
    ruler.font = `10px ${styles[item.fontName]?.fontFamily ?? 'serif'}`;
    const along = (at: number): number => {
      const share = ruler.measureText(item.str.slice(0, at)).width / (ruler.measureText(item.str).width || 1);
      return item.width * (item.dir === 'rtl' ? 1 - share : share);
    };
    const [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0] = Util.transform(viewport.transform, item.transform) as number[];
    const corners = [along(start), along(end)].flatMap((run) =>
      [-0.25, 0.9].map((rise) => ({
        x: x + (a * run) / Math.hypot(a, b) + c * rise,
        y: y + (b * run) / Math.hypot(a, b) + d * rise,
      })),
    );
    const [xs, ys] = [corners.map((it) => it.x / viewport.width), corners.map((it) => it.y / viewport.height)];
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    return {
      text: item.str.slice(start, end),
      box: { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top },
    };
  });
}
