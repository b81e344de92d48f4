import { unzipSync, zipSync, type Unzipped } from 'fflate';
import { FootnoteError } from '../../../../shared/errors';

const MAX_UNPACKED_MB = 200;
const MEDIA = /\.(?:png|jpe?g|gif|bmp|tiff?|[ew]mf|mp[34]|m4a|mov|wav|ttf|otf|woff2?|bin)$/i;
// Office keeps an encrypted document in its old container format, not in a zip.
const OLD_CONTAINER = Buffer.from('d0cf11e0', 'hex');
const LOCKED = 'It is locked with a password';

/**
 * A document's zip without its media and without compression, so that a library gets only bytes that were counted.
 * A part is never inflated past the size that it states.
 */
export function checkedArchive(bytes: Uint8Array, mend = (parts: Unzipped): Unzipped => parts): Buffer {
  if (OLD_CONTAINER.equals(bytes.subarray(0, OLD_CONTAINER.length)))
    throw new FootnoteError('unreadable', `${LOCKED}, or is an older Office file under a new name.`);
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      unpacked += originalSize;
      if (unpacked <= MAX_UNPACKED_MB * 2 ** 20) return !MEDIA.test(name) && !name.endsWith('/');
      throw new FootnoteError('unreadable', `It unpacks to more than the limit of ${MAX_UNPACKED_MB} MB.`);
    },
  });
  const holds = (name: string, words: string): boolean => Buffer.from(parts[name] ?? []).includes(words);
  if (holds('META-INF/manifest.xml', 'encryption-data')) throw new FootnoteError('unreadable', `${LOCKED}.`);
  // A book that only disguises its fonts names another method.
  if (holds('META-INF/encryption.xml', '#aes'))
    throw new FootnoteError('unreadable', 'It is locked by copy protection.');
  return Buffer.from(zipSync(mend(parts), { level: 0 }));
}
