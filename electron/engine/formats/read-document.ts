import path from 'node:path';
import { FootnoteError } from '../../../shared/errors';
import { decode } from './decode';
import type { Document } from './document';
import { readMarkdown } from './markdown';
import { readPlainText } from './plain-text';
import { formatOf } from './registry';

const MAX_TEXT_MB = 20;

/** Refuses a file by its name and size, before any of it is read. */
export function checkReadable(file: string, size: number): void {
  if (formatOf(file) === 'unsupported') {
    throw new FootnoteError('unreadable', `Footnote does not read ${path.extname(file).toLowerCase()} files.`);
  }
  if (size > MAX_TEXT_MB * 2 ** 20) {
    throw new FootnoteError('unreadable', `It is larger than the limit of ${MAX_TEXT_MB} MB.`);
  }
}

export function readDocument(file: string, bytes: Uint8Array): Document {
  const text = decode(bytes);
  return formatOf(file) === 'markdown' ? readMarkdown(text) : readPlainText(text);
}
