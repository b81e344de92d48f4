import path from 'node:path';
import type { PDFPageProxy } from 'pdfjs-dist';
import { FootnoteError } from '../../../../shared/errors';
import type { Block, Document } from './document';
import { joinLines, paragraphsOf, type Piece } from './pdf-layout';

const MAX_PAGES = 5000;

async function loadPdfJs(): Promise<typeof import('pdfjs-dist')> {
  // It warns at import that it cannot draw without these. Only text is wanted.
  const globals = globalThis as Record<string, unknown>;
  for (const name of ['DOMMatrix', 'Path2D']) globals[name] ??= Object;
  // With this global set, pdf.js works on the calling thread, which is already our own.
  // @ts-expect-error The worker module has no types.
  globals['pdfjsWorker'] ??= await import('pdfjs-dist/legacy/build/pdf.worker.mjs');
  return import('pdfjs-dist/legacy/build/pdf.mjs');
}

async function piecesOf(page: PDFPageProxy): Promise<Piece[]> {
  const items = (await page.getTextContent()).items.flatMap((item) => ('str' in item && item.str.trim() ? item : []));
  const matrixOf = ({ transform }: { transform: unknown }): number[] => transform as number[];
  // Turned so that most of the text runs from left to right, whichever way the page lies.
  const turns = Map.groupBy(items, (item) =>
    Math.round((2 * Math.atan2(matrixOf(item)[1] ?? 0, matrixOf(item)[0] ?? 1)) / Math.PI),
  );
  const [turn = 0] = [...turns].sort(([, a], [, b]) => b.length - a.length)[0] ?? [];
  const [cos, sin] = [Math.cos((turn * Math.PI) / 2), Math.sin((turn * Math.PI) / 2)];
  return items.map((item) => {
    const [, , c = 0, d = 0, x = 0, y = 0] = matrixOf(item);
    return {
      text: item.str,
      x: x * cos + y * sin,
      y: x * sin - y * cos,
      width: item.width,
      size: Math.hypot(c, d) || 1,
      rtl: item.dir === 'rtl',
    };
  });
}

function toDocument(pages: string[][][]): Document {
  const compounds = new Set(
    pages.flat(2).flatMap((line) => line.toLowerCase().match(/(?<!\p{L})\p{L}+-\p{L}+/gu) ?? []),
  );
  const blocks: Block[] = [];
  let text = '';
  for (const [i, paragraphs] of pages.entries()) {
    for (const lines of paragraphs) {
      const start = text.length;
      text += `${joinLines(lines, compounds)}\n\n`;
      blocks.push({ kind: 'prose', start, end: text.length, outline: [], page: i + 1 });
    }
  }
  return { text, blocks };
}

/** `buildFolder` holds the character maps that Chinese, Japanese and Korean fonts need. */
export async function readPdf(bytes: Uint8Array, buildFolder: string, onPage: () => void): Promise<Document> {
  const { getDocument } = await loadPdfJs();
  const task = getDocument({
    data: new Uint8Array(bytes),
    cMapUrl: `${path.join(buildFolder, 'pdf')}/`,
    verbosity: 0,
  });
  try {
    const pdf = await task.promise;
    if (pdf.numPages > MAX_PAGES)
      throw new FootnoteError('unreadable', `It has more than the limit of ${MAX_PAGES} pages.`);
    const pages: string[][][] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      pages.push(paragraphsOf(await piecesOf(page)));
      page.cleanup();
      onPage();
    }
    if (pages.flat().length > 0) return toDocument(pages);
    throw new FootnoteError(
      'unreadable',
      'It has no text to read. If it is scanned, run text recognition (OCR) on it.',
    );
  } catch (error) {
    if (error instanceof FootnoteError) throw error;
    const isLocked = error instanceof Error && error.name === 'PasswordException';
    throw new FootnoteError(
      'unreadable',
      isLocked ? 'It is locked with a password.' : 'It is damaged, or is not a PDF.',
    );
  } finally {
    await task.destroy();
  }
}
