import fs from 'node:fs/promises';
import path from 'node:path';
import { FootnoteError } from '../../../../shared/errors';
import { extensionOf, percentDecoded } from '../../../../shared/note-name';
import { formatOf, mayBeScanned } from '../../../../shared/formats';
import { realPath } from '../../../common/real-path';
import { fileAt } from '../../base/file-names';
import { MAX_DOCUMENT_MB } from '../../notes/formats/limits';
import type { IsIgnored } from '../../sync/ignore-rules';

const IMAGE_TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
  '.avif': 'image/avif',
  '.bmp': 'image/bmp',
  '.svg': 'image/svg+xml',
};
const MAX_IMAGE_MB = 30;
// Obsidian finds an image by its name alone, wherever it lies. This bounds the search for one that is missing.
const FOLDERS_SEARCHED = 2000;
// Scripts, and the programs of Linux, Windows and macOS.
const PROGRAM = /^(?:#!|[^ -~]ELF|MZ[^ -~]|[ÎÏ]úíþ|Êþº¾|\[Desktop)/s;

async function bytesOf(file: string | Buffer, limitMb: number): Promise<Uint8Array> {
  const stats = await fs.stat(file);
  if (!stats.isFile() || stats.size > limitMb * 2 ** 20)
    throw new FootnoteError('unreadable', `It is not a file of at most ${limitMb} MB.`);
  return new Uint8Array(await fs.readFile(file));
}

/** The real file, if it lies in the folder however it is linked, and no rule leaves it out. */
async function imageAt(folder: string, relative: string, isIgnored: IsIgnored): Promise<string | undefined> {
  const isShown = (inner: string): boolean =>
    !/^\.\.(?:\/|$)/.test(inner) && !path.isAbsolute(inner) && inner !== '' && !isIgnored(inner, false);
  if (!isShown(relative) || relative.includes('\\')) return undefined;
  const real = await realPath(path.join(folder, relative)).catch(() => undefined);
  const isImage = real !== undefined && path.extname(real).toLowerCase() in IMAGE_TYPES;
  return isImage && isShown(path.relative(folder, real).replaceAll(path.sep, '/')) ? real : undefined;
}

async function findByName(folder: string, name: string, isIgnored: IsIgnored): Promise<string | undefined> {
  const folders = [''];
  for (const [i, inner] of folders.entries()) {
    const found = await imageAt(folder, path.posix.join(inner, name), isIgnored);
    if (found || i >= FOLDERS_SEARCHED) return found;
    for (const entry of await fs.readdir(path.join(folder, inner), { withFileTypes: true }).catch(() => [])) {
      const child = path.posix.join(inner, entry.name);
      if (entry.isDirectory() && !isIgnored(child, true)) folders.push(child);
    }
  }
  return undefined;
}

/** An image that a note shows. Nothing but images, and nothing outside the folder, can be read this way. */
export async function readImage(
  folder: string,
  from: string,
  target: string,
  isIgnored: IsIgnored,
): Promise<{ type: string; bytes: Uint8Array }> {
  const name = percentDecoded(target);
  const type = IMAGE_TYPES[path.extname(name).toLowerCase()];
  const beside = path.posix.join(name.startsWith('/') ? '.' : path.posix.dirname(from), name);
  const file =
    type &&
    ((await imageAt(folder, beside, isIgnored)) ?? (await findByName(folder, name.replace(/^\/+/, ''), isIgnored)));
  if (!type || !file) throw new FootnoteError('not-found', `There is no image ${name} in this folder.`);
  return { type, bytes: await bytesOf(file, MAX_IMAGE_MB) };
}

/** The bytes of an indexed PDF or picture, which the window draws itself. */
export function readOriginal(folder: string, note: string): Promise<Uint8Array> {
  if (!mayBeScanned(note)) throw new FootnoteError('bad-request', `${note} is not a PDF or a picture.`);
  return bytesOf(fileAt(folder, note), MAX_DOCUMENT_MB);
}

/** Takes the path of an indexed note. The system would run a web page, and a program whatever its name. */
export async function fileOf(folder: string, note: string): Promise<{ file: string; mayOpen: boolean }> {
  const file = await realPath(fileAt(folder, note));
  const handle = await fs.open(file);
  const { buffer } = await handle.read(Buffer.alloc(8), 0, 8, 0).finally(() => handle.close());
  const format = formatOf(file);
  // Without an extension, nothing says what the system would do with it.
  const isDocument = format !== undefined && format !== 'html' && extensionOf(file) !== '';
  return { file, mayOpen: isDocument && !PROGRAM.test(buffer.toString('latin1')) };
}
