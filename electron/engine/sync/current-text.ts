import { FootnoteError } from '../../../shared/errors';
import type { Library } from '../app/library';

/** Makes sure that the index does not hold an older text of the note than the disk does. */
export async function refresh(library: Library, path: string): Promise<void> {
  const stale = (): string[] => (library.index.notes.text(path) === undefined ? [] : library.stale([path]));
  await library.catchUp(stale());
  if (stale().length > 0)
    throw new FootnoteError('unavailable', `${path} has changed, and is waiting to be read again.`);
}

/** The text that offsets point into, as it is on disk now. Only indexed notes can be read. */
export async function currentText(library: Library, path: string): Promise<string> {
  const { notes } = library.index;
  await refresh(library, path);
  const text = notes.text(path);
  if (text !== undefined) return text;
  const problem = notes.get(path)?.problem;
  throw new FootnoteError(
    'not-found',
    problem ? `${path} was skipped. ${problem}` : `${path} is not a note in this folder.`,
  );
}
