// Tells in a fraction of OCR's time whether a picture holds text: rows of like shapes on an even ground.
// Leaves and gravel have many shapes, but no even ground. `test/bench/ocr.ts` measures how often this is wrong.
import { shrunk, type Bitmap } from './bitmap';
import { shapesIn, type Shape } from './shapes';

export interface FoundText {
  /** Whether its lines run up or down the picture. */
  isSideways: boolean;
  /** Whether all of it is darker than its ground, as print is. A screen may have light text too. */
  isPrint: boolean;
  /** The usual height of a letter, in pixels. */
  letterHeight: number;
}

// At this size the small print of a photographed page is still made of separate letters.
const MAX_PIXELS = 4_000_000;
const LETTER_HEIGHT = { least: 5, most: 160 };
// These are all in heights of a letter.
const MAX_WIDTH = 6;
const MAX_GAP = 1.2;
const MAX_STEP = 0.2;
const MAX_GROWTH = 1.7;
// A row counts from the length of a word, and a picture from that of two or three.
const MIN_LETTERS = { row: 5, picture: 12 };
// This share of the pixels around a letter is ground, whose shade varies by no more than this share of its contrast.
const EVEN_GROUND = { share: 0.45, spread: 0.12 };
// The holes in dark letters can pass for a row of light ones.
const STRAY_SHARE = 0.1;

const heightOf = ({ top, bottom }: Shape): number => bottom - top;
const transposed = ({ left, top, right, bottom }: Shape): Shape => ({
  left: top,
  top: left,
  right: bottom,
  bottom: right,
});

function isLetter(shape: Shape): boolean {
  const height = heightOf(shape);
  return (
    height >= LETTER_HEIGHT.least && height <= LETTER_HEIGHT.most && shape.right - shape.left <= MAX_WIDTH * height
  );
}

/** Neighbours in a word share their foot or, where one has a tail, their top. */
function follows(before: Shape, next: Shape): boolean {
  const taller = Math.max(heightOf(before), heightOf(next));
  const shorter = Math.min(heightOf(before), heightOf(next));
  const step = Math.min(Math.abs(before.bottom - next.bottom), Math.abs(before.top - next.top));
  const gap = next.left - before.right;
  return (
    taller <= MAX_GROWTH * shorter &&
    step <= MAX_STEP * shorter &&
    gap >= -MAX_STEP * shorter &&
    gap <= MAX_GAP * taller
  );
}

function rowsOf(shapes: Shape[]): Shape[][] {
  const rows: Shape[][] = [];
  // The row that last passed through each line of pixels.
  const reaching: (Shape[] | undefined)[] = [];
  for (const shape of shapes.filter(isLetter).sort((a, b) => a.left - b.left)) {
    let row = reaching[(shape.top + shape.bottom) >> 1];
    const last = row?.at(-1);
    if (!row || !last || !follows(last, shape)) rows.push((row = []));
    row.push(shape);
    for (let y = shape.top; y < shape.bottom; y++) reaching[y] = row;
  }
  return rows.filter((row) => row.length >= MIN_LETTERS.row);
}

function isOnEvenGround({ width, height, pixels }: Bitmap, { left, top, right, bottom }: Shape): boolean {
  const shades: number[] = [];
  const margin = Math.ceil(Math.min(right - left, bottom - top) / 2);
  for (let y = Math.max(0, top - margin); y < Math.min(height, bottom + margin); y++) {
    for (let x = Math.max(0, left - margin); x < Math.min(width, right + margin); x++)
      shades.push(pixels[y * width + x] ?? 0);
  }
  const sorted = Uint8Array.from(shades).sort();
  const at = (share: number): number => sorted[Math.floor(share * (sorted.length - 1))] ?? 0;
  // The ground is the darker or the lighter part. The very ends are left out as noise.
  const spread = Math.min(at(EVEN_GROUND.share + 0.05) - at(0.05), at(0.95) - at(0.95 - EVEN_GROUND.share));
  return spread <= EVEN_GROUND.spread * (at(0.99) - at(0.01));
}

/** Each letter is judged alone, since a shadow may fall across the row. */
function hasEvenGround(bitmap: Bitmap, row: Shape[]): boolean {
  return row.filter((letter) => isOnEvenGround(bitmap, letter)).length > row.length / 2;
}

/** Undefined for a picture that seems to hold no text. */
export function findText(picture: Bitmap): FoundText | undefined {
  const factor = Math.ceil(Math.sqrt(picture.pixels.length / MAX_PIXELS));
  const bitmap = shrunk(picture, factor);
  const [dark, light] = [shapesIn(bitmap, -1), shapesIn(bitmap, 1)];
  const lettersAmong = (shapes: Shape[], turn = (shape: Shape): Shape => shape): Shape[] =>
    rowsOf(shapes.map(turn))
      .filter((row) => hasEvenGround(bitmap, row.map(turn)))
      .flat();
  const lightAcross = lettersAmong(light);
  const across = [...lettersAmong(dark), ...lightAcross];
  const down = [...lettersAmong(dark, transposed), ...lettersAmong(light, transposed)];
  const letters = down.length > across.length ? down : across;
  if (letters.length < MIN_LETTERS.picture) return undefined;
  const heights = letters.map(heightOf).sort((a, b) => a - b);
  const isPrint = lightAcross.length < letters.length * STRAY_SHARE;
  return { isSideways: letters === down, isPrint, letterHeight: (heights[heights.length >> 1] ?? 0) * factor };
}
