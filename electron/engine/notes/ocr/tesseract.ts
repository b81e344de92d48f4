// The engine of tesseract.js is called directly. Its wrapper would start a further thread, which could not be held for a question.
import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import loadCore from 'tesseract.js-core/tesseract-core-simd-lstm.js';
import { FootnoteError } from '../../../../shared/errors';
import type { ScannedWord } from '../../../../shared/scan';
import type { Bitmap } from './bitmap';

export interface ReadWord extends ScannedWord {
  /** From 0 to 100. */
  confidence: number;
  /** The words of one paragraph, and of one line, have the same. */
  paragraph: string;
  line: string;
}

/** Gives the words in reading order. */
export type Tesseract = (bitmap: Bitmap) => ReadWord[];

const NEURAL_ENGINE = 1;
const SETTINGS = {
  // Find the columns and paragraphs.
  tessedit_pageseg_mode: '3',
  user_defined_dpi: '200',
};
const WORD_LEVEL = '5';
const quiet = (): void => undefined;

function wordsIn(table: string, { width, height }: Bitmap): ReadWord[] {
  const share = (pixels = '', of: number): number => Number((Number(pixels) / of).toFixed(4));
  return table.split('\n').flatMap((row): ReadWord[] => {
    const [level, , block, paragraph, line, , left, top, across, down, confidence, text = ''] = row.split('\t');
    if (level !== WORD_LEVEL || text.trim() === '') return [];
    const box: ReadWord['box'] = [share(left, width), share(top, height), share(across, width), share(down, height)];
    const place = { paragraph: `${block}.${paragraph}`, line: `${block}.${paragraph}.${line}` };
    return [{ text: text.trim(), box, confidence: Number(confidence), ...place }];
  });
}

/** `languageFiles` are named like eng.traineddata.gz. `onStep` is called after each word, and may block. */
export async function loadTesseract(
  dataFolder: string,
  languageFiles: string[],
  onStep: () => void,
): Promise<Tesseract> {
  const wasmBinary = fs.readFileSync(path.join(dataFolder, 'tesseract.wasm'));
  const core = await loadCore({ wasmBinary, TesseractProgress: onStep, print: quiet, printErr: quiet });
  const codes = languageFiles.map((file) => path.basename(file, '.traineddata.gz'));
  for (const file of languageFiles) core.FS.writeFile(path.basename(file, '.gz'), gunzipSync(fs.readFileSync(file)));
  const api = new core.TessBaseAPI();
  if (api.Init(null, codes.join('+'), NEURAL_ENGINE) !== 0) throw new Error('Tesseract refused its languages.');
  for (const [name, value] of Object.entries(SETTINGS)) api.SetVariable(name, value);

  return (bitmap) => {
    // This header makes the pixels a PGM file.
    core.FS.writeFile(
      '/input',
      Buffer.concat([Buffer.from(`P5 ${bitmap.width} ${bitmap.height} 255\n`), bitmap.pixels]),
    );
    if (api.SetImageFile(1, 0) === 1) throw new FootnoteError('unreadable', 'OCR could not open the picture.');
    api.Recognize(null);
    return wordsIn(api.GetTSVText(0), bitmap);
  };
}
