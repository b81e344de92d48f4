import { resolveFolder } from '../library/libraries';
import type { Parts, Some } from './parts';

type Methods =
  | 'openFolder'
  | 'openSample'
  | 'selectFolder'
  | 'updateFolder'
  | 'rebuildIndex'
  | 'forgetFolder'
  | 'index'
  | 'listProblems';

export function folderHandlers({ config, userData: { preferences, chats }, libraries, feed }: Parts): Some<Methods> {
  function select(folder: string): string {
    libraries.open(folder);
    if (config.mode === 'session') preferences.useFolder(folder);
    feed.changed();
    return folder;
  }

  function updateFolder(folder: string, changes: { paused?: boolean; excluded?: string }): void {
    const { indexer } = libraries.get(folder);
    const old = preferences.folderOptions(folder);
    preferences.setFolderOptions(folder, {
      paused: changes.paused ?? old.paused,
      excluded: changes.excluded ?? old.excluded,
    });
    indexer.update(['']);
    feed.changed();
  }

  return {
    openFolder: ({ path }) => select(resolveFolder(path)),
    openSample: () => select(resolveFolder(config.sampleFolder)),
    selectFolder: ({ folder }) => void select(libraries.get(folder).state().folder),
    updateFolder: ({ folder, ...changes }) => updateFolder(folder, changes),
    rebuildIndex({ folder }) {
      libraries.get(folder).indexer.rebuild();
      updateFolder(folder, { paused: false });
    },
    async forgetFolder({ folder, deleteChats }) {
      await libraries.forget(folder);
      preferences.forgetFolder(folder);
      if (deleteChats) chats.removeAll(folder);
      feed.changed();
    },
    index: ({ folder }) =>
      libraries.with(folder, async (library) => {
        await library.complete();
        const { index, indexer } = library;
        const counts = {
          notes: index.notes.count().notes,
          passages: index.passages.count(),
          embedded: indexer.embedded(),
        };
        return { ...counts, problems: index.notes.problems(), notices: library.notices() };
      }),
    listProblems: ({ folder }) => libraries.with(folder, ({ index }) => index.notes.problems()),
  };
}
