import type { PDFDocumentProxy } from 'pdfjs-dist';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { messageOf } from '../../shared/errors';
import { Failure } from '../controls/failure';
import { IconButton } from '../controls/icon';
import { useEngine } from '../engine';
import type { PageMark } from './pdf-page';

interface Props {
  folder: string;
  path: string;
  /** The file is read again when its text changes. */
  text: string;
  cited: { page: number; quote: string; before: string };
}

// The page is drawn again when the pane's width passes one of these steps.
const PIXEL_STEP = 100;
// Loaded on demand: pdf.js is larger than the rest of the page.
const pdfJs = (): Promise<typeof import('./pdf-page')> => import('./pdf-page');

function usePdf({ folder, path, text }: Props, onError: (message: string) => void): PDFDocumentProxy | undefined {
  const call = useEngine();
  const [pdf, setPdf] = useState<PDFDocumentProxy>();
  useEffect(() => {
    let isOpen = true;
    const opening = Promise.all([pdfJs(), call('readPdf', { folder, path })]).then(([{ openPdf }, bytes]) =>
      openPdf(bytes),
    );
    opening
      .then((task) => task.promise)
      .then(
        (opened) => isOpen && setPdf(opened),
        (cause: unknown) => isOpen && onError(messageOf(cause)),
      );
    return () => {
      isOpen = false;
      setPdf(undefined);
      opening.then((task) => task.destroy()).catch(() => undefined);
    };
  }, [call, folder, path, text, onError]);
  return pdf;
}

export function PdfView(props: Props): ReactNode {
  const { page: citedPage, quote, before } = props.cited;
  const [error, setError] = useState<string>();
  const [turned, setTurned] = useState<{ from: string; to: number }>();
  const [marks, setMarks] = useState<PageMark[]>();
  const sheet = useRef<HTMLDivElement>(null);
  const [pixels, setPixels] = useState(PIXEL_STEP);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) =>
      setPixels(
        Math.ceil((((entry?.contentRect.width ?? 0) + 1) * Math.max(2, devicePixelRatio)) / PIXEL_STEP) * PIXEL_STEP,
      ),
    );
    if (sheet.current) observer.observe(sheet.current);
    return () => observer.disconnect();
  }, []);
  const pdf = usePdf(props, setError);
  const citation = `${citedPage} ${quote}`;
  const number = turned?.from === citation ? turned.to : citedPage;

  useEffect(() => {
    let isShown = true;
    async function show(document: PDFDocumentProxy): Promise<void> {
      const [{ drawPage, marksOn }, page] = await Promise.all([pdfJs(), document.getPage(number)]);
      const [canvas, found] = await Promise.all([
        drawPage(page, pixels),
        marksOn(page, number === citedPage ? quote : '', before),
      ]);
      if (!isShown) return;
      sheet.current?.replaceChildren(canvas);
      setMarks(found);
    }
    if (pdf) show(pdf).catch((cause: unknown) => isShown && setError(messageOf(cause)));
    return () => void (isShown = false);
  }, [pdf, number, citedPage, quote, before, pixels]);
  useEffect(() => {
    sheet.current?.parentElement?.querySelector('mark')?.scrollIntoView({ block: 'center' });
  }, [marks]);

  if (error) return <Failure>{`The page cannot be drawn: ${error} Its text is under “Show the raw text”.`}</Failure>;
  const percent = (share: number): string => `${share * 100}%`;
  return (
    <div className="pdf">
      <div className="pager quiet">
        <IconButton
          icon="up"
          label="Previous page"
          disabled={number <= 1}
          onClick={() => setTurned({ from: citation, to: number - 1 })}
        />
        {pdf && marks ? `Page ${number} of ${pdf.numPages}` : 'Drawing the page…'}
        <IconButton
          icon="down"
          label="Next page"
          disabled={number >= (pdf?.numPages ?? 0)}
          onClick={() => setTurned({ from: citation, to: number + 1 })}
        />
      </div>
      <div className="sheet">
        <div ref={sheet} />
        {marks?.map(({ text, box }, i) => (
          <mark
            key={i}
            style={{
              left: percent(box.left),
              top: percent(box.top),
              width: percent(box.width),
              height: percent(box.height),
            }}
          >
            <span className="unseen">{text}</span>
          </mark>
        ))}
      </div>
    </div>
  );
}
