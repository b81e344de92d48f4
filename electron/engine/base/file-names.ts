import { isUtf8 } from 'node:buffer';
import path from 'node:path';

// A Linux file name is any bytes. Those that are not UTF-8 are kept as private-use characters, so the file can be opened again.
const ESCAPE_BASE = 0xf700;
const ESCAPED = /([\uf780-\uf7ff])/;

export function nameFromBytes(bytes: Buffer): string {
  return isUtf8(bytes)
    ? bytes.toString()
    : String.fromCharCode(...Array.from(bytes, (byte) => (byte < 0x80 ? byte : ESCAPE_BASE + byte)));
}

/** What to give the file system for a path of the folder. */
export function fileAt(folder: string, relative: string): string | Buffer {
  const file = path.join(folder, relative);
  if (process.platform !== 'linux' || !ESCAPED.test(relative)) return file;
  return Buffer.concat(
    file.split(ESCAPED).map((part, i) => (i % 2 ? Buffer.of(part.charCodeAt(0) - ESCAPE_BASE) : Buffer.from(part))),
  );
}

const HIDDEN = /(?:^|\/)(?:\.|node_modules(?:\/|$))/;
// Word's lock files, the copies that Logseq and editors keep, and downloads that are under way.
const BACKUP =
  /(?:^|\/)(?:~\$|#[^/]+#$|logseq\/(?:bak|version-files)(?:\/|$))|\.(?:bak|backup|orig)(?:\.\w+)?$|(?:~|\.tmp|\.swp|\.crdownload)$/;
// The bins, snapshots and thumbnails of Windows, macOS and file servers. Those of Linux are hidden folders.
const SYSTEM_NAMES = [
  ['$recycle.bin', 'recycler', '#recycle', '@recycle', 'network trash folder'],
  ['#snapshot', '@recently-snapshot', '@eadir', 'system volume information', 'lost+found', '__macosx'],
  ['thumbs.db', 'desktop.ini', 'icon\r'],
].flat();

/** No rule can bring these back. */
export function isAlwaysIgnored(relative: string): boolean {
  const names = relative.toLowerCase().split('/');
  return HIDDEN.test(relative) || BACKUP.test(relative) || names.some((name) => SYSTEM_NAMES.includes(name));
}
