import { FootnoteError } from '../../../shared/errors';
import type { Library } from './library';

/** The text that offsets point into, as it is on disk now. Only indexed notes can be read. */
export async function currentText(library: Library, path: string): Promise<string> {
  const { notes } = library.index;
  const stale = notes.get(path) ? library.stale([path]) : [];
  if (stale.length > 0) await library.catchUp(stale);
  const text = notes.text(path);
  if (text !== undefined) return text;
  const problem = notes.get(path)?.problem;
  throw new FootnoteError(
    'not-found',
    problem ? `${path} was skipped. ${problem}` : `${path} is not a note in this folder.`,
  );
}
