import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { FootnoteError } from '../../../../shared/errors';
import { guessLegacyEncoding } from './legacy-encoding';

const SAMPLE_BYTES = 65_536;
// Text has next to none of these. Random bytes have one in nine.
const MAX_CONTROL_SHARE = 0.03;
// Fewer than this are strays, however short the note.
const MIN_CONTROLS = 4;
const CONTROL = /(?!\s)\p{Cc}/gu;

function wideEncoding(bytes: Buffer): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return bytes[2] === 0 && bytes[3] === 0 ? 'utf-32le' : 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  if (bytes.length % 2 !== 0) return undefined;
  // Without a mark, UTF-16 in an alphabet shows in every other byte being tiny.
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const tinyAt = (side: number): number => sample.filter((byte, i) => i % 2 === side && byte < 9).length;
  const [even, odd] = [tinyAt(0), tinyAt(1)];
  if (Math.max(even, odd) > Math.max(sample.length / 8, 4 * Math.min(even, odd)))
    return odd > even ? 'utf-16le' : 'utf-16be';
  // In Chinese and Japanese it shows in the punctuation, whose bytes no other text has.
  if (isMostlyUtf8(sample.toString('utf8'))) return undefined;
  return ['utf-16le', 'utf-16be'].find((encoding) => {
    const text = iconv.decode(sample, encoding);
    return /[。、，]/.test(text) && !/[\p{Co}\p{Cs}]/u.test(text.slice(0, -1));
  });
}

/** A few bad bytes among good ones are damage, such as a cut-off save, not another encoding. */
function isMostlyUtf8(decoded: string): boolean {
  const bad = decoded.replace(/\ufffd$/, '').split('\ufffd').length - 1;
  return bad === 0 || (decoded.match(/[\u0080-\ufffc]/g)?.length ?? 0) >= bad * 3;
}

function decodeAny(bytes: Buffer): string {
  const wide = wideEncoding(bytes);
  if (wide) return iconv.decode(bytes, wide);
  const utf8 = bytes.toString('utf8');
  const endsInLegacyLetter = utf8.endsWith('\ufffd') && !/[\u0080-\ufffc]/.test(utf8);
  if (utf8.startsWith('\ufeff')) return utf8.slice(1);
  if (isUtf8(bytes) || (isMostlyUtf8(utf8) && !endsInLegacyLetter)) return utf8;
  return iconv.decode(bytes, guessLegacyEncoding(bytes));
}

/** Gives a text file's characters without its byte order mark, line ends untouched. */
export function decode(bytes: Uint8Array): string {
  const text = decodeAny(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength));
  const sample = text.slice(0, SAMPLE_BYTES).replaceAll('\0', '').replaceAll('\x1b[', '');
  const controls = sample.match(CONTROL)?.length ?? 0;
  if (controls >= MIN_CONTROLS && controls > sample.length * MAX_CONTROL_SHARE) {
    throw new FootnoteError('unreadable', 'It holds binary data, not text.');
  }
  return text;
}
