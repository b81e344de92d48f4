import type { NoteReplies } from '../../../../shared/contract/notes';
import { relatedNotes } from '../browse/related';
import { currentText } from '../../sync/current-text';
import type { OpenFolder } from '../open-folder';
import { fileOf, readImage, readOriginal } from '../reading/folder-files';
import { followLink, readEmbed } from '../reading/follow-link';
import type { Parts, Some } from './parts';

export function noteHandlers({ folders }: Parts): Some<keyof NoteReplies> {
  /** Only a note that is in the index can be reached. */
  const withNote = <T>(
    folder: string,
    path: string,
    work: (opened: OpenFolder, text: string) => T | Promise<T>,
  ): Promise<T> =>
    folders.with(folder, async (opened) => work(opened, await currentText(opened.index.notes, opened.sync, path)));

  return {
    readNote: ({ folder, path, start, end }) => withNote(folder, path, (_, text) => ({ text: text.slice(start, end) })),
    followLink: ({ folder, from, target, isPath }) =>
      folders.with(folder, ({ index }) => followLink(index, from, target, isPath)),
    readEmbed: ({ folder, from, target, isPath }) =>
      folders.with(folder, ({ index }) => readEmbed(index, from, target, isPath)),
    readAttachment: ({ folder, from, target }) =>
      folders.with(folder, (opened) => readImage(folder, from, target, opened.sync.ignoreRules())),
    readOriginal: ({ folder, path }) => withNote(folder, path, () => readOriginal(folder, path)),
    readScan: ({ folder, path, page }) =>
      withNote(folder, path, ({ index: { notes, scans } }) => {
        const scanned = scans.pages(notes.get(path)?.hash ?? '').find((it) => it.page === page);
        return scanned?.paragraphs.flat(2) ?? [];
      }),
    fileOf: ({ folder, path }) => withNote(folder, path, () => fileOf(folder, path)),
    related: ({ folder, path }) => withNote(folder, path, (opened) => relatedNotes(opened.searcher, path)),
  };
}
