import { findPaths, listFilters } from '../browse/places';
import { relatedNotes } from '../browse/related';
import { currentText } from '../library/current-text';
import { readIgnoreRules } from '../library/ignore-rules';
import type { Library } from '../library/library';
import { fileOf, readImage, readPdf } from '../reading/folder-files';
import { followLink } from '../reading/follow-link';
import { locate } from '../reading/locate';
import type { Parts, Some } from './parts';

type Methods =
  | 'readNote'
  | 'locate'
  | 'followLink'
  | 'readAttachment'
  | 'readPdf'
  | 'fileOf'
  | 'related'
  | 'listFilters'
  | 'findPaths';

export function noteHandlers({ libraries, userData: { preferences } }: Parts): Some<Methods> {
  /** Only a note that is in the index can be reached. */
  const withNote = <T>(
    folder: string,
    path: string,
    work: (library: Library, text: string) => T | Promise<T>,
  ): Promise<T> => libraries.with(folder, async (library) => work(library, await currentText(library, path)));

  return {
    readNote: ({ folder, path, start, end }) => withNote(folder, path, (_, text) => ({ text: text.slice(start, end) })),
    locate: ({ folder, citation }) => libraries.with(folder, (library) => locate(library, citation)),
    followLink: ({ folder, from, target, isPath }) =>
      libraries.with(folder, ({ index }) => followLink(index, from, target, isPath)),
    readAttachment: ({ folder, from, target }) =>
      libraries.with(folder, () =>
        readImage(
          folder,
          from,
          target,
          readIgnoreRules(folder, [preferences.settings().ignore, preferences.folderOptions(folder).excluded]),
        ),
      ),
    readPdf: ({ folder, path }) => withNote(folder, path, () => readPdf(folder, path)),
    fileOf: ({ folder, path }) => withNote(folder, path, () => fileOf(folder, path)),
    related: ({ folder, path }) => withNote(folder, path, (library) => relatedNotes(library, path)),
    listFilters: ({ folder }) => libraries.with(folder, ({ index }) => listFilters(index)),
    findPaths: ({ folder, text }) => libraries.with(folder, ({ index }) => findPaths(index, text)),
  };
}
