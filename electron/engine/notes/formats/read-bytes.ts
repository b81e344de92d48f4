import fs from 'node:fs';
import { FootnoteError, isGone, messageOf } from '../../../../shared/errors';
import { fileAt } from '../../base/file-names';
import { checkReadable } from './limits';

export function readBytes(folder: string, path: string): Buffer {
  const file = fileAt(folder, path);
  try {
    checkReadable(path, fs.statSync(file).size);
    return fs.readFileSync(file);
  } catch (error) {
    if (error instanceof FootnoteError) throw error;
    throw new FootnoteError(
      isGone(error) ? 'not-found' : 'unavailable',
      `It could not be read, and will be tried again: ${messageOf(error)}`,
    );
  }
}
