import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FolderReplies } from '../../../shared/contract/folders';
import { resolveFolder } from '../library/libraries';
import type { Parts, Some } from './parts';

export function folderHandlers({
  config,
  userData: { preferences, chats },
  libraries,
  feed,
}: Parts): Some<keyof FolderReplies> {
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
    async openFolder(params) {
      await libraries.steady();
      return select(resolveFolder(params.path));
    },
    openSample() {
      // The app's own folder moves with each update, and with each start of an AppImage.
      const copy = path.join(config.dataFolder, 'Sample notes');
      fs.cpSync(config.sampleFolder, copy, { recursive: true, force: false });
      return select(resolveFolder(copy));
    },
    selectFolder: ({ folder }) => void select(libraries.get(folder).state().folder),
    updateFolder: ({ folder, ...changes }) => updateFolder(folder, changes),
    rebuildIndex({ folder }) {
      libraries.get(folder).indexer.rebuild();
      updateFolder(folder, { paused: false });
    },
    async forgetFolder({ folder, deleteChats }) {
      await libraries.forget(folder).finally(feed.changed);
      preferences.forgetFolder(folder);
      if (deleteChats) chats.removeAll(folder);
    },
    index: ({ folder, patienceMs }) =>
      libraries.with(folder, async (library) => {
        // For a caller that will make do, a failure is one of the notices.
        await (patienceMs === undefined
          ? library.complete()
          : Promise.race([Promise.allSettled([library.complete()]), sleep(patienceMs, undefined, { ref: false })]));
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
