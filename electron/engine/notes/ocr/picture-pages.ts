import fs from 'node:fs';
import path from 'node:path';
import decodeJpeg, { init as loadJpeg } from '@jsquash/jpeg/decode.js';
import decodePng, { init as loadPng } from '@jsquash/png/decode.js';
import { imageMeta } from 'image-meta';
import { FootnoteError } from '../../../../shared/errors';
import { greyOf, type Bitmap } from './bitmap';

/** The pages of a file, as OCR sees them. */
export interface Pages {
  count: number;
  /** Counted from 1. Undefined where there is no picture to read. */
  draw(page: number): Promise<Bitmap | undefined>;
  close(): void;
}

// A small file can state a size that would fill the memory.
const MAX_MEGAPIXELS = 110;

let decoders: Promise<unknown> | undefined;

function loadDecoders(dataFolder: string): Promise<unknown> {
  const wasm = (name: string): WebAssembly.Module =>
    new WebAssembly.Module(fs.readFileSync(path.join(dataFolder, name)));
  // The package's types leave out the first of its two arguments.
  const loadJpegFrom = loadJpeg as (module: WebAssembly.Module, options: object) => Promise<void>;
  return Promise.all([loadJpegFrom(wasm('jpeg.wasm'), { printErr: () => undefined }), loadPng(wasm('png.wasm'))]);
}

/** A PNG or JPEG, whichever of the two its name says, the way up that its camera recorded. */
export async function openPicture(bytes: Buffer, dataFolder: string): Promise<Pages> {
  await (decoders ??= loadDecoders(dataFolder));
  async function draw(): Promise<Bitmap> {
    const { type, width, height } = imageMeta(bytes);
    if (type !== 'png' && type !== 'jpg')
      throw new FootnoteError('unreadable', 'It is no PNG or JPEG, despite its name.');
    if (width * height > MAX_MEGAPIXELS * 1e6)
      throw new FootnoteError('unreadable', `It is larger than the limit of ${MAX_MEGAPIXELS} megapixels.`);
    const { buffer } = new Uint8Array(bytes);
    return greyOf(await (type === 'png' ? decodePng(buffer) : decodeJpeg(buffer, { preserveOrientation: true })));
  }
  return { count: 1, draw, close: () => undefined };
}
