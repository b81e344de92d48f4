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
// Word's lock files, and the copies that Logseq keeps. Other backups, such as a.md~ or a.bak, have no note's extension.
const BACKUP = /(?:^|\/)(?:~\$|logseq\/(?:bak|version-files)(?:\/|$))|\.(?:bak|backup|orig)\.\w+$/;

/** No rule can bring these back. */
export function isAlwaysIgnored(relative: string): boolean {
  return HIDDEN.test(relative) || BACKUP.test(relative);
}
