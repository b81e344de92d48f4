import path from 'node:path';
import { FootnoteError } from '../../../../shared/errors';
import { formatOf } from '../../../../shared/formats';
import type { Method } from '../../../../shared/rpc';
import type { ScannedLine } from '../../../../shared/scan';
import { digest } from '../../base/digest';
import { serveThread } from '../../base/thread';
import { readBytes } from '../formats/read-bytes';
import { findText } from './find-text';
import { openPdf } from './pdf-pages';
import { openPicture, type Pages } from './picture-pages';
import { recognise } from './recognise';
import { loadTesseract, type Tesseract } from './tesseract';

export interface OcrApi {
  /** Keeps the file open, in place of the one before. */
  open: Method<{ folder: string; path: string }, { hash: string; pages: number }, void>;
  /** Gives nothing for a page on which no text was found. It stands still while `busy` counts any work. */
  read: Method<{ page: number; languageFiles: string[]; busy: Int32Array }, ScannedLine[][] | undefined, void>;
}

const dataFolder = path.join(__dirname, 'ocr');
const REPORT_WAIT_MS = 1000;

let opened: Pages | undefined;
let engine: { languages: string; tesseract: Tesseract } | undefined;
let giveWay = (): void => undefined;

/** A file that is missing from the installation is no fault of the picture's. */
function notLoaded(): never {
  throw new FootnoteError('model-unavailable', 'OCR could not be loaded. Restart Footnote.');
}

async function tesseractFor(languageFiles: string[]): Promise<Tesseract> {
  const languages = languageFiles.join();
  if (engine?.languages !== languages) {
    const files = [...languageFiles, path.join(dataFolder, 'eng.traineddata.gz')];
    engine = { languages, tesseract: await loadTesseract(dataFolder, files, () => giveWay()).catch(notLoaded) };
  }
  return engine.tesseract;
}

serveThread<OcrApi>({
  async open({ folder, path: file }) {
    opened?.close();
    opened = undefined;
    const bytes = readBytes(folder, file);
    opened = await (formatOf(file) === 'pdf' ? openPdf : openPicture)(bytes, dataFolder).catch(notLoaded);
    return { hash: digest(bytes), pages: opened.count };
  },
  async read({ page, languageFiles, busy }, { onProgress }) {
    giveWay = () => {
      onProgress();
      for (let count = Atomics.load(busy, 0); count > 0; count = Atomics.load(busy, 0)) {
        Atomics.wait(busy, 0, count, REPORT_WAIT_MS);
        onProgress();
      }
    };
    giveWay();
    const bitmap = await opened?.draw(page);
    const found = bitmap && findText(bitmap);
    return found && recognise(bitmap, found, await tesseractFor(languageFiles));
  },
});
