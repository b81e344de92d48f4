import fs from 'node:fs';
import path from 'node:path';
import { counted } from '../../../shared/describe-work';
import { FootnoteError } from '../../../shared/errors';
import { copyDatabase } from '../store/database';
import { indexBaseOf, type NoteIndex } from '../store/note-index';
import { fileAt } from './file-names';
import { offlineReason } from './presence';

// Notes may have been renamed or deleted since the move, but a folder with fewer of them than this is another one.
const SAME_FOLDER_SHARE = 0.5;

/** Refuses unless the folder has left its place and the other holds its notes. A wrong one would empty the index. */
export function checkMoved(from: string, to: string, index: NoteIndex): void {
  if (!offlineReason(from, index))
    throw new FootnoteError('bad-request', `${from} is still there, so it does not need locating.`);
  const notes = index.notes.paths();
  const absent = notes.filter((note) => !fs.existsSync(fileAt(to, note)));
  const found = notes.length - absent.length;
  if (found >= notes.length * SAME_FOLDER_SHARE) return;
  throw new FootnoteError(
    'bad-request',
    `${to} does not seem to be ${path.basename(from)}: it has ${found} of its ${counted(notes.length, 'note')}. ` +
      `Choose the folder that holds ${absent[0]}. Nothing was changed.`,
  );
}

/** A copy, so that a failure or a crash before the move is recorded loses nothing. An index that is there already stays. */
export async function copyIndex(dataFolder: string, from: string, to: string): Promise<void> {
  const target = `${indexBaseOf(dataFolder, to)}.sqlite`;
  if (!fs.existsSync(target)) await copyDatabase(`${indexBaseOf(dataFolder, from)}.sqlite`, target);
}
