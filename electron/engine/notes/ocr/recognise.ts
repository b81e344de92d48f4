import type { ScannedLine, ScannedWord } from '../../../../shared/scan';
import { evenlyLit, shrunk, turned, type Bitmap } from './bitmap';
import type { FoundText } from './find-text';
import type { ReadWord, Tesseract } from './tesseract';

type Line = ReadWord[];

// Larger letters are read no better, and take longer.
const LETTER_HEIGHT = 24;
// Of Tesseract's confidence, from 0 to 100. Clean print has over 90, and what it makes of a drawing under 40.
const SURE = 75;
const MIN_LINE_CONFIDENCE = 50;
// With fewer letters than this in words that it is sure of, a page is taken to have no text.
const MIN_SURE_LETTERS = 8;
// The lines of a block that has only such short ones are cells, such as the prices on a receipt.
const MAX_CELL_WORDS = 3;

const lettersIn = (words: Line): number =>
  words
    .map(({ text }) => text)
    .join('')
    .replace(/[^\p{L}\p{N}]/gu, '').length;
const sureLetters = (words: Line): number => lettersIn(words.filter(({ confidence }) => confidence >= SURE));

function isLegible(line: Line): boolean {
  const total = line.reduce((sum, word) => sum + word.confidence * lettersIn([word]), 0);
  return lettersIn(line) > 1 && total >= MIN_LINE_CONFIDENCE * lettersIn(line);
}

/** Whether the cell stands to the right of the line, on the same row. */
function isBeside(line: Line, cell: Line): boolean {
  const [lineLeft = 1, lineTop = 0, , lineHeight = 0] = line.at(-1)?.box ?? [];
  const [left = 0, top = 0, , height = 0] = cell[0]?.box ?? [];
  return lineLeft < left && Math.abs(top + height / 2 - lineTop - lineHeight / 2) < Math.max(height, lineHeight) / 2;
}

/** Tesseract reads a table down its columns, which parts each figure from what it is of. This joins the rows again. */
function withRowsJoined(paragraphs: Line[][]): Line[][] {
  const joined: Line[][] = [];
  const rows = new Set<Line>();
  for (const lines of paragraphs) {
    const earlier = lines.every((line) => line.length <= MAX_CELL_WORDS) ? joined.flat() : [];
    const unplaced = lines.filter((cell) => {
      const row = earlier.findLast((line) => isBeside(line, cell));
      row?.push(...cell);
      return !row || !rows.add(row);
    });
    if (unplaced.length > 0) joined.push(unplaced);
  }
  return joined.flatMap((lines) => (lines.some((line) => rows.has(line)) ? lines.map((line) => [line]) : [lines]));
}

/** Where a box of the turned picture lies in the picture itself. */
function turnedBack([left, top, width, height]: ScannedWord['box'], quarters: number): ScannedWord['box'] {
  return quarters === 0 ? [left, top, width, height] : turnedBack([top, 1 - left - width, height, width], quarters - 1);
}

/** Nothing in a picture says which way up it is, so each likely way is tried until one reads well. */
function bestReading(bitmap: Bitmap, isSideways: boolean, tesseract: Tesseract): { words: Line; quarters: number } {
  let best = { words: [] as Line, quarters: 0 };
  // Chinese and Japanese may run down an upright page.
  for (const quarters of isSideways ? [1, 3, 0] : [0, 2]) {
    const words = tesseract(turned(bitmap, quarters));
    if (sureLetters(words) > sureLetters(best.words)) best = { words, quarters };
    if (words.length === 0 || sureLetters(words) > lettersIn(words) / 2) break;
  }
  return best;
}

/** The paragraphs of a picture in which text was found, without what is likely to be nonsense. */
export function recognise(picture: Bitmap, found: FoundText, tesseract: Tesseract): ScannedLine[][] {
  const small = shrunk(picture, Math.floor(found.letterHeight / LETTER_HEIGHT));
  const bitmap = found.isPrint ? evenlyLit(small, LETTER_HEIGHT) : small;
  const { words, quarters } = bestReading(bitmap, found.isSideways, tesseract);
  const lines = [...Map.groupBy(words, ({ line }) => line).values()].filter(isLegible);
  const longWords = lines.flat().filter(({ text }) => text.length > 2 || /\p{Lo}/u.test(text));
  if (sureLetters(longWords) < MIN_SURE_LETTERS) return [];
  const paragraphs = withRowsJoined([...Map.groupBy(lines, ([first]) => first?.paragraph).values()]);
  const stored = ({ text, box }: ReadWord): ScannedWord => ({ text, box: turnedBack(box, quarters) });
  return paragraphs.map((own) => own.map((line) => line.map(stored)));
}
