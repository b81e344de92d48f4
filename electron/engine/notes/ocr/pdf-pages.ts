// PDFium draws the pages. pdf.js would need a native canvas for that, which is seven times the size.
import fs from 'node:fs';
import path from 'node:path';
import { init, type WrappedPdfiumModule as Pdfium } from '@embedpdf/pdfium';
import { greyOf, type Bitmap } from './bitmap';
import type { Pages } from './picture-pages';

const PIXELS_PER_POINT = 200 / 72;
// A scanner may call a photo a page several feet wide.
const MAX_PIXELS = 12_000_000;
const WHITE = 0xffffffff;
// The kinds of object that are a picture, or a group that may hold one.
const PICTURE_OBJECTS = new Set([3, 5]);
// In heights of a line. A layer of unseen text from an earlier OCR covers its words only roughly.
const COVER_MARGIN = 0.3;

let loading: Promise<Pdfium> | undefined;

async function loadPdfium(dataFolder: string): Promise<Pdfium> {
  const pdfium = await init({
    wasmBinary: new Uint8Array(fs.readFileSync(path.join(dataFolder, 'pdfium.wasm'))).buffer,
  });
  pdfium.PDFiumExt_Init();
  return pdfium;
}

const heapOf = ({ pdfium }: Pdfium): Uint8Array => (pdfium as unknown as { HEAPU8: Uint8Array }).HEAPU8;

function hasPicture(pdfium: Pdfium, page: number): boolean {
  const objects = Array.from({ length: pdfium.FPDFPage_CountObjects(page) }, (_, i) =>
    pdfium.FPDFPage_GetObject(page, i),
  );
  return objects.some((object) => PICTURE_OBJECTS.has(pdfium.FPDFPageObj_GetType(object)));
}

/** The page's typed text is painted over, since it is in the index already. */
function coverText(pdfium: Pdfium, page: number, text: number, canvas: number, width: number, height: number): void {
  const { wasmExports, getValue } = pdfium.pdfium;
  // PDFium writes its results here: four numbers of eight bytes.
  const out = wasmExports.malloc(32);
  function pixelAt(x = 0, y = 0): [number, number] {
    pdfium.FPDF_PageToDevice(page, 0, 0, width, height, 0, x, y, out, out + 8);
    return [Number(getValue(out, 'i32')), Number(getValue(out + 8, 'i32'))];
  }
  for (let i = pdfium.FPDFText_CountRects(text, 0, -1) - 1; i >= 0; i--) {
    pdfium.FPDFText_GetRect(text, i, out, out + 8, out + 16, out + 24);
    const [left, top, right, bottom] = [0, 8, 16, 24].map((at) => Number(getValue(out + at, 'double')));
    const [[x1, y1], [x2, y2]] = [pixelAt(left, top), pixelAt(right, bottom)];
    const [across, down] = [Math.abs(x2 - x1), Math.abs(y2 - y1)];
    const margin = Math.ceil(COVER_MARGIN * Math.min(across, down));
    const [x, y] = [Math.min(x1, x2) - margin, Math.min(y1, y2) - margin];
    pdfium.FPDFBitmap_FillRect(canvas, x, y, across + 2 * margin, down + 2 * margin, WHITE);
  }
  wasmExports.free(out);
}

function drawUntyped(pdfium: Pdfium, page: number, text: number): Bitmap {
  const [across, down] = [pdfium.FPDF_GetPageWidthF(page), pdfium.FPDF_GetPageHeightF(page)];
  const scale = Math.min(PIXELS_PER_POINT, Math.sqrt(MAX_PIXELS / (across * down)));
  const [width, height] = [Math.ceil(across * scale), Math.ceil(down * scale)];
  const canvas = pdfium.FPDFBitmap_Create(width, height, 1);
  pdfium.FPDFBitmap_FillRect(canvas, 0, 0, width, height, WHITE);
  pdfium.FPDF_RenderPageBitmap(canvas, page, 0, 0, width, height, 0, 0);
  coverText(pdfium, page, text, canvas, width, height);
  const bitmap = greyOf({ width, height, data: heapOf(pdfium).subarray(pdfium.FPDFBitmap_GetBuffer(canvas)) });
  pdfium.FPDFBitmap_Destroy(canvas);
  return bitmap;
}

/** Each page without the text that was typed on it. */
export async function openPdf(bytes: Buffer, dataFolder: string): Promise<Pages> {
  const pdfium = await (loading ??= loadPdfium(dataFolder));
  const file = pdfium.pdfium.wasmExports.malloc(bytes.length);
  heapOf(pdfium).set(bytes, file);
  const document = pdfium.FPDF_LoadMemDocument(file, bytes.length, '');
  return {
    count: pdfium.FPDF_GetPageCount(document),
    draw(number) {
      const page = pdfium.FPDF_LoadPage(document, number - 1);
      if (page === 0) return Promise.resolve(undefined);
      const text = pdfium.FPDFText_LoadPage(page);
      const isAllTyped = pdfium.FPDFText_CountChars(text) > 0 && !hasPicture(pdfium, page);
      const bitmap = isAllTyped ? undefined : drawUntyped(pdfium, page, text);
      pdfium.FPDFText_ClosePage(text);
      pdfium.FPDF_ClosePage(page);
      return Promise.resolve(bitmap);
    },
    close() {
      pdfium.FPDF_CloseDocument(document);
      pdfium.pdfium.wasmExports.free(file);
    },
  };
}
