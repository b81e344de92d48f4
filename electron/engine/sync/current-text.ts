import { FootnoteError } from '../../../shared/errors';
import type { NoteStore } from '../store/note-store';
import type { FolderSync } from './folder-sync';

/** Makes sure that the index does not hold an older text of the note than the disk does. */
export async function refresh(notes: NoteStore, sync: FolderSync, path: string): Promise<void> {
  const stale = (): string[] => (notes.text(path) === undefined ? [] : sync.stale([path]));
  await sync.catchUp(stale());
  if (stale().length > 0)
    throw new FootnoteError('unavailable', `${path} has changed, and is waiting to be read again.`);
}

/** The text that offsets point into, as it is on disk now. Only indexed notes can be read. */
export async function currentText(notes: NoteStore, sync: FolderSync, path: string): Promise<string> {
  await refresh(notes, sync, path);
  const text = notes.text(path);
  if (text !== undefined) return text;
  const problem = notes.get(path)?.problem;
  throw new FootnoteError(
    'not-found',
    problem ? `${path} was skipped. ${problem}` : `${path} is not a note in this folder.`,
  );
}
