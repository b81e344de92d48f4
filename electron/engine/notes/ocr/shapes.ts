import { shrunk, type Bitmap } from './bitmap';

/** A patch of joined pixels that stand out from their surroundings. `right` and `bottom` lie just outside it. */
export interface Shape {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

// A pixel is compared with the mean of the square that it lies in.
const SQUARE = 32;
// In shades of grey, of which there are 256. Faded print has about twice this.
const MIN_CONTRAST = 24;
const MIN_PIXELS = 8;

/** `sign` is -1 for dark ink, and 1 for light ink on a dark ground. The border is left clear. */
function inkOf(bitmap: Bitmap, sign: number): Uint8Array {
  const { width, height, pixels } = bitmap;
  const means = shrunk(bitmap, Math.min(SQUARE, width, height));
  const ink = new Uint8Array(pixels.length);
  for (let y = 1; y < height - 1; y++) {
    const row = Math.min(Math.floor(y / SQUARE), means.height - 1) * means.width;
    for (let x = 1; x < width - 1; x++) {
      const mean = means.pixels[row + Math.min(Math.floor(x / SQUARE), means.width - 1)] ?? 0;
      if (sign * ((pixels[y * width + x] ?? 0) - mean) > MIN_CONTRAST) ink[y * width + x] = 1;
    }
  }
  return ink;
}

/** The connected components of the ink. */
export function shapesIn(bitmap: Bitmap, sign: number): Shape[] {
  const { width } = bitmap;
  const ink = inkOf(bitmap, sign);
  const neighbours = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
  const shapes: Shape[] = [];
  for (let seed = ink.indexOf(1); seed >= 0; seed = ink.indexOf(1, seed)) {
    const shape = { left: width, top: Math.floor(seed / width), right: 0, bottom: 0 };
    const waiting = [seed];
    let size = 0;
    ink[seed] = 0;
    for (let at = waiting.pop(); at !== undefined; at = waiting.pop()) {
      size++;
      shape.left = Math.min(shape.left, at % width);
      shape.right = Math.max(shape.right, (at % width) + 1);
      shape.bottom = Math.max(shape.bottom, Math.floor(at / width) + 1);
      for (const step of neighbours) {
        if (ink[at + step] !== 1) continue;
        ink[at + step] = 0;
        waiting.push(at + step);
      }
    }
    if (size >= MIN_PIXELS) shapes.push(shape);
  }
  return shapes;
}
