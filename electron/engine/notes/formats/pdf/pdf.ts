import path from 'node:path';
import type { PDFPageProxy } from 'pdfjs-dist';
import { FootnoteError } from '../../../../../shared/errors';
import { paragraphsIn } from '../../../../../shared/scan';
import type { Document, ReadContext } from '../document';
import { pagedDocument, type Printed } from '../pages';
import { annotationsOf } from './annotations';
import { paragraphsOf, type Piece } from './layout';
import { withGlyphsUnturned } from './right-to-left';

type PdfJs = typeof import('pdfjs-dist');

const MAX_PAGES = 5000;

async function loadPdfJs(): Promise<PdfJs> {
  // It warns at import that it cannot draw without these. Only text is wanted.
  const globals = globalThis as Record<string, unknown>;
  for (const name of ['DOMMatrix', 'Path2D']) globals[name] ??= Object;
  // With this global set, pdf.js works on the calling thread, which is already our own.
  // @ts-expect-error The worker module has no types.
  globals['pdfjsWorker'] ??= await import('pdfjs-dist/legacy/build/pdf.worker.mjs');
  return import('pdfjs-dist/legacy/build/pdf.mjs');
}

async function piecesOf(page: PDFPageProxy, { OPS, normalizeUnicode }: PdfJs): Promise<Piece[]> {
  // Ligatures are spelt out afterwards, or those of Arabic would be turned round with their line.
  const content = await page.getTextContent({ disableNormalization: true });
  const items = content.items.flatMap((item) => ('str' in item && item.str.trim() ? item : []));
  const texts = await withGlyphsUnturned(
    items.map(({ str }) => str),
    page,
    OPS.showText,
  );
  const matrixOf = ({ transform }: { transform: unknown }): number[] => transform as number[];
  // Turned so that most of the text runs from left to right, whichever way the page lies.
  const turns = Map.groupBy(items, (item) =>
    Math.round((2 * Math.atan2(matrixOf(item)[1] ?? 0, matrixOf(item)[0] ?? 1)) / Math.PI),
  );
  const [turn = 0] = [...turns].sort(([, a], [, b]) => b.length - a.length)[0] ?? [];
  const [cos, sin] = [Math.cos((turn * Math.PI) / 2), Math.sin((turn * Math.PI) / 2)];
  return items.map((item, i) => {
    const [, , c = 0, d = 0, x = 0, y = 0] = matrixOf(item);
    return {
      text: String(normalizeUnicode(texts[i] ?? '')).replace(/[\ufb50-\ufdff\ufe70-\ufefc]/g, (form) =>
        form.normalize('NFKC'),
      ),
      x: x * cos + y * sin,
      y: x * sin - y * cos,
      width: item.width,
      size: Math.hypot(c, d) || 1,
      rtl: item.dir === 'rtl',
    };
  });
}

async function typedOn(page: PDFPageProxy, pdfJs: PdfJs): Promise<string[][]> {
  const { fields, comments } = await annotationsOf(page);
  const paragraphs = paragraphsOf([...(await piecesOf(page, pdfJs)), ...fields]);
  return [...paragraphs, ...comments.map((comment) => [comment])];
}

export async function read(bytes: Uint8Array, { buildFolder, scanned, onProgress }: ReadContext): Promise<Document> {
  const pdfJs = await loadPdfJs();
  const task = pdfJs.getDocument({
    data: new Uint8Array(bytes),
    // Chinese, Japanese and Korean fonts need these character maps.
    cMapUrl: `${path.join(buildFolder, 'pdf')}/`,
    // No picture is decoded here.
    maxImageSize: 1,
    verbosity: 0,
  });
  try {
    const pdf = await task.promise;
    if (pdf.numPages > MAX_PAGES)
      throw new FootnoteError('unreadable', `It has more than the limit of ${MAX_PAGES} pages.`);
    const paragraphs: Printed[] = [];
    // A picture's own entry is never compressed, so this finds every PDF that has one.
    let isScannable = /\/Subtype\s*\/Image/.test(Buffer.from(bytes).toString('latin1'));
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const typed = await typedOn(page, pdfJs);
      const recognised = scanned.filter((it) => it.page === number).flatMap(paragraphsIn);
      for (const lines of typed) paragraphs.push({ lines, page: number });
      for (const lines of recognised) paragraphs.push({ lines, page: number, ocr: true });
      // A page without text may have its letters drawn as shapes.
      isScannable ||= typed.length === 0;
      page.cleanup();
      onProgress();
    }
    return { ...pagedDocument(paragraphs), isScannable };
  } catch (error) {
    const isLocked = error instanceof Error && error.name === 'PasswordException';
    throw isLocked ? new FootnoteError('unreadable', 'It is locked with a password.') : error;
  } finally {
    await task.destroy();
  }
}
