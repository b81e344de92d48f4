import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { detect } from 'jschardet';
import { FootnoteError } from '../../../../shared/errors';

// Each further encoding is one more that a short note can be mistaken for.
const ENCODINGS = [
  ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32'],
  ['windows-1250', 'windows-1251', 'windows-1252', 'windows-1253', 'windows-1254', 'windows-1256'],
  ['macroman', 'iso-8859-7', 'koi8-r', 'cp866', 'cp932', 'euc-jp', 'gb18030', 'big5', 'cp949'],
].flat();
// In an alphabet, every other byte of UTF-16 is tiny, which also makes it valid UTF-8.
// oxlint-disable-next-line no-control-regex -- These bytes are what it looks for.
const WIDE_LETTERS = /(?:[\0-\x08][^\0-\x08]){4}/;
const SOUND_PER_DAMAGED = 3;

/** The detector takes UTF-8 with a single damaged byte for another encoding, and with a stray zero for binary data. */
function readsAsUtf8(bytes: Buffer): boolean {
  const text = bytes.toString();
  if (text.startsWith('\ufeff')) return true;
  if (WIDE_LETTERS.test(text)) return false;
  const count = (characters: RegExp): number => text.match(characters)?.length ?? 0;
  return isUtf8(bytes) || count(/[\u0080-\ufffc]/g) >= SOUND_PER_DAMAGED * count(/\ufffd/g);
}

/** Gives a text file's characters without its byte order mark, line ends untouched. */
export function decode(bytes: Uint8Array): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const encoding = readsAsUtf8(buffer) ? 'utf-8' : detect(buffer, { detectEncodings: ENCODINGS }).encoding;
  if (!encoding) throw new FootnoteError('unsupported', 'It holds binary data, not text.');
  return iconv.decode(buffer, encoding);
}
