/** A picture in shades of grey, a byte for each pixel, row by row. */
export interface Bitmap {
  width: number;
  height: number;
  pixels: Uint8Array;
}

/** Four bytes for each pixel, of which green is the second and opacity the last. */
export interface ColourBitmap {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

/** What is transparent becomes white, as on paper. */
export function greyOf({ width, height, data }: ColourBitmap): Bitmap {
  const pixels = new Uint8Array(width * height);
  for (let i = 0, at = 0; i < pixels.length; i++, at += 4) {
    const grey = ((data[at] ?? 0) + 2 * (data[at + 1] ?? 0) + (data[at + 2] ?? 0)) >> 2;
    const opacity = data[at + 3] ?? 0;
    pixels[i] = opacity === 255 ? grey : 255 - ((255 - grey) * opacity) / 255;
  }
  return { width, height, pixels };
}

/** Each pixel of the result is the mean of a square, `factor` pixels wide. */
export function shrunk(bitmap: Bitmap, factor: number): Bitmap {
  if (factor <= 1) return bitmap;
  const width = Math.max(1, Math.floor(bitmap.width / factor));
  const height = Math.max(1, Math.floor(bitmap.height / factor));
  const pixels = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let sum = 0;
      for (let down = 0; down < factor; down++) {
        const first = (y * factor + down) * bitmap.width + x * factor;
        for (let at = first; at < first + factor; at++) sum += bitmap.pixels[at] ?? 0;
      }
      pixels[y * width + x] = sum / factor ** 2;
    }
  }
  return { width, height, pixels };
}

/** Turned clockwise, by quarters. */
export function turned(bitmap: Bitmap, quarters: number): Bitmap {
  if (quarters === 0) return bitmap;
  const { width, height } = bitmap;
  const pixels = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) pixels[x * height + height - 1 - y] = bitmap.pixels[y * width + x] ?? 0;
  }
  return turned({ width: height, height: width, pixels }, quarters - 1);
}

/** Each pixel as a share of the brightest square near it, which is the paper. That takes the shadows out of a photo. */
export function evenlyLit(bitmap: Bitmap, square: number): Bitmap {
  const { width, height } = bitmap;
  const means = shrunk(bitmap, Math.min(square, width, height));
  const paper = means.pixels.map((_, at) => {
    const near = [-1, 0, 1].flatMap((down) =>
      [-1, 0, 1].map((across) => means.pixels[at + down * means.width + across]),
    );
    return Math.max(1, ...near.map((mean) => mean ?? 0));
  });
  const pixels = bitmap.pixels.map((shade, at) => {
    const x = Math.min(Math.floor((at % width) / square), means.width - 1);
    const y = Math.min(Math.floor(at / width / square), means.height - 1);
    return Math.min(255, (255 * shade) / (paper[y * means.width + x] ?? 255));
  });
  return { width, height, pixels };
}
