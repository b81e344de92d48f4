import type { PDFDocumentProxy } from 'pdfjs-dist';
import { useEffect, useRef, useState, type ReactNode, type RefObject } from 'react';
import { FootnoteError } from '../../shared/errors';
import { Failure } from '../controls/failure';
import { useRemembered } from '../controls/use-remembered';
import { useEngine } from '../engine';
import '../styles/pdf.css';
import { scanLayer, type Original } from './original';
import { PdfTools } from './pdf-tools';
import { scrollToCitation } from './scroll-position';
import type { Visit } from './use-reader';

interface Props extends Original {
  /** Each visit starts at the cited page, or the one that it was left at. */
  visit: Visit;
}

// The page is drawn again when the pane's width passes one of these steps.
const PIXEL_STEP = 10;
const RAW_TEXT_HINT = 'Its words are under “Show the raw text”.';
// Loaded on demand: pdf.js is larger than the rest of the page.
const pdfJs = (): Promise<typeof import('./pdf-page')> => import('./pdf-page');

/** The engine's refusals are written for the user, and those of pdf.js are not. */
function reasonFor(cause: unknown): string {
  const isOurs = cause instanceof FootnoteError && cause.code !== 'internal';
  return isOurs ? cause.message : 'The file may be damaged, or may have just changed.';
}

function usePdf({ folder, path, text }: Props): { pdf?: PDFDocumentProxy; error?: string } {
  const call = useEngine();
  const [result, setResult] = useState<{ pdf?: PDFDocumentProxy; error?: string }>({});
  useEffect(() => {
    let isOpen = true;
    const opening = Promise.all([pdfJs(), call('readOriginal', { folder, path })]).then(([{ openPdf }, bytes]) =>
      openPdf(bytes),
    );
    opening
      .then((task) => task.promise)
      .then(
        (pdf) => isOpen && setResult({ pdf }),
        (cause: unknown) => isOpen && setResult({ error: reasonFor(cause) }),
      );
    return () => {
      isOpen = false;
      setResult({});
      // A file that did not open has been reported above, and has nothing to free.
      opening.then((task) => task.destroy()).catch(() => undefined);
    };
  }, [call, folder, path, text]);
  return result;
}

function useWidth(box: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(0);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) =>
      setWidth(Math.floor((entry?.contentRect.width ?? 0) / PIXEL_STEP) * PIXEL_STEP),
    );
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, [box]);
  return width;
}

/** Puts a page in the holder. The same page at another size keeps its middle in view, and a turned one starts afresh. */
function showSheet(holder: HTMLElement, sheet: HTMLElement, page: number): void {
  const body = holder.closest<HTMLElement>('.source-body');
  const earlier = holder.firstElementChild?.clientWidth ?? 0;
  const isResized = holder.dataset['page'] === String(page);
  const { scrollLeft = 0, scrollTop = 0 } = body ?? {};
  holder.dataset['page'] = String(page);
  holder.replaceChildren(sheet);
  if (!body || earlier === 0) return;
  if (!isResized) {
    scrollToCitation(body);
    return;
  }
  const scaled = (scroll: number, view: number): number =>
    ((scroll + view / 2) * sheet.clientWidth) / earlier - view / 2;
  body.scrollTo({ left: scaled(scrollLeft, body.clientWidth), top: scaled(scrollTop, body.clientHeight) });
}

export function PdfView(props: Props): ReactNode {
  const call = useEngine();
  const { folder, path, visit, cited } = props;
  const { pdf, error } = usePdf(props);
  const [turned, setTurned] = useState<{ visit: Visit; page: number }>();
  const [failedPage, setFailedPage] = useState<number>();
  const [zoom, setZoom] = useRemembered<number>('pdf-zoom', 1);
  const frame = useRef<HTMLDivElement>(null);
  const holder = useRef<HTMLDivElement>(null);
  const width = useWidth(frame) * zoom;

  const wanted = turned?.visit === visit ? turned.page : (visit.leftAt?.page ?? cited.page);
  const page = Math.max(1, Math.min(wanted, pdf?.numPages ?? 1));
  const quote = page === cited.page ? cited.quote : '';
  useEffect(() => {
    let isShown = true;
    async function show(document: PDFDocumentProxy): Promise<void> {
      const [{ drawPage }, pdfPage] = await Promise.all([pdfJs(), document.getPage(page)]);
      const sheet = await drawPage(pdfPage, width, cited.ocr ? '' : quote, cited.before);
      const words = await call('readScan', { folder, path, page });
      sheet.append(scanLayer(words, cited.ocr ? quote : '', cited.before));
      if (!isShown || !holder.current) return;
      showSheet(holder.current, sheet, page);
      setFailedPage(undefined);
    }
    if (pdf && width > 0) show(pdf).catch(() => isShown && setFailedPage(page));
    return () => {
      isShown = false;
    };
  }, [call, folder, path, pdf, page, width, quote, cited.before, cited.ocr]);

  const hasFailed = failedPage === page;
  return (
    <>
      {pdf && (
        <PdfTools
          page={page}
          pageCount={pdf.numPages}
          zoom={zoom}
          onTurn={(to) => setTurned({ visit, page: to })}
          onZoom={setZoom}
        />
      )}
      <div ref={frame} className="pdf-width" />
      {!pdf && !error && <p className="quiet working">Drawing the page…</p>}
      <Failure>{error && `This PDF cannot be drawn. ${error} ${RAW_TEXT_HINT}`}</Failure>
      <Failure>{hasFailed ? `Page ${page} cannot be drawn, and may be damaged. ${RAW_TEXT_HINT}` : undefined}</Failure>
      <div ref={holder} className="pdf" hidden={hasFailed || error !== undefined} />
    </>
  );
}
