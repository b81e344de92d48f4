import type { NoteReplies } from '../../../../shared/contract/notes';
import { relatedNotes } from '../browse/related';
import { currentText } from '../../sync/current-text';
import type { Library } from '../library';
import { fileOf, readImage, readPdf } from '../reading/folder-files';
import { followLink, readEmbed } from '../reading/follow-link';
import type { Parts, Some } from './parts';

export function noteHandlers({ libraries }: Parts): Some<keyof NoteReplies> {
  /** Only a note that is in the index can be reached. */
  const withNote = <T>(
    folder: string,
    path: string,
    work: (library: Library, text: string) => T | Promise<T>,
  ): Promise<T> => libraries.with(folder, async (library) => work(library, await currentText(library, path)));

  return {
    readNote: ({ folder, path, start, end }) => withNote(folder, path, (_, text) => ({ text: text.slice(start, end) })),
    followLink: ({ folder, from, target, isPath }) =>
      libraries.with(folder, ({ index }) => followLink(index, from, target, isPath)),
    readEmbed: ({ folder, from, target, isPath }) =>
      libraries.with(folder, ({ index }) => readEmbed(index, from, target, isPath)),
    readAttachment: ({ folder, from, target }) =>
      libraries.with(folder, (library) => readImage(folder, from, target, library.ignoreRules())),
    readPdf: ({ folder, path }) => withNote(folder, path, () => readPdf(folder, path)),
    fileOf: ({ folder, path }) => withNote(folder, path, () => fileOf(folder, path)),
    related: ({ folder, path }) => withNote(folder, path, (library) => relatedNotes(library, path)),
  };
}
