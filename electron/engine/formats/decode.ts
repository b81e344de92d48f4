import { FootnoteError } from '../../../shared/errors';

function encodingByMark(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  return 'utf-8';
}

/** Gives a text file's characters without its byte order mark, line ends untouched. */
export function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingByMark(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw new FootnoteError('unreadable', 'It is not UTF-8 or UTF-16 text.');
  }
}
