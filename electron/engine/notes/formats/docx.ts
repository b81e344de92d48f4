import { Unzip, UnzipInflate, zipSync } from 'fflate';
import mammoth from 'mammoth';
import { FootnoteError } from '../../../../shared/errors';
import type { Document } from './document';
import { readHtml } from './html';

const MAX_UNPACKED_MB = 200;
// Deflate expands at most about a thousandfold, so no one step can overshoot the limit by much.
const CHUNK_BYTES = 16_384;
// Word keeps an encrypted document in its old container format, not in a zip.
const OLD_CONTAINER = Buffer.from('d0cf11e0', 'hex');

/** The archive's XML parts. Bytes are counted as they inflate, since its stated sizes can lie. */
function unpackText(bytes: Uint8Array): Record<string, Uint8Array> {
  const parts = new Map<string, Uint8Array[]>();
  let unpacked = 0;
  const unzip = new Unzip((file) => {
    const chunks: Uint8Array[] = [];
    const isText = /\.(?:xml|rels)$/i.test(file.name);
    if (isText) parts.set(file.name, chunks);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      unpacked += chunk.length;
      if (isText) chunks.push(chunk);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    unzip.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
    if (unpacked > MAX_UNPACKED_MB * 2 ** 20) {
      throw new FootnoteError('unreadable', `It unpacks to more than the limit of ${MAX_UNPACKED_MB} MB.`);
    }
  }
  return Object.fromEntries([...parts].map(([name, chunks]) => [name, Buffer.concat(chunks)]));
}

export async function readDocx(bytes: Uint8Array): Promise<Document> {
  if (OLD_CONTAINER.equals(bytes.subarray(0, OLD_CONTAINER.length))) {
    throw new FootnoteError('unreadable', 'It is locked with a password, or is an old .doc file under a new name.');
  }
  try {
    // mammoth gets only what was counted, stored without compression.
    const buffer = Buffer.from(zipSync(unpackText(bytes), { level: 0 }));
    const { value } = await mammoth.convertToHtml(
      { buffer },
      {
        styleMap: ['comment-reference => sup', "p[style-name='Title'] => h1:fresh"],
        convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: '' })),
      },
    );
    return readHtml(value.replace(/<a href="#(?:footnote|endnote|comment)-ref-[^"]*">↑<\/a>/g, ''));
  } catch (error) {
    throw error instanceof FootnoteError
      ? error
      : new FootnoteError('unreadable', 'It is damaged, or is not a Word document.');
  }
}
