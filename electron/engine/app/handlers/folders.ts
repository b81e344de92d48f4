import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FolderReplies } from '../../../../shared/contract/folders';
import type { LineEffect } from '../../../../shared/exclusions';
import { addUp, createNoteLister, effectsOf, previewExclusions } from '../../sync/exclusion-preview';
import { storedRulesOf } from '../../sync/ignore-rules';
import { resolveFolder } from '../open-folders';
import { checkMoved, copyIndex, exclusionsLeftBehind } from '../relocate';
import { lookAt } from '../../sync/drive';
import { offlineReason } from '../../sync/presence';
import { toStoredExclusions } from '../../sync/typed-exclusions';
import type { Parts, Some } from './parts';

export function folderHandlers({
  config,
  userData: { preferences, chats },
  models,
  folders,
  feed,
}: Parts): Some<keyof FolderReplies> {
  const listNotes = createNoteLister();
  /** Of a folder that is offline, only the notes in its index are known. */
  async function excludable(folder: string): Promise<string[]> {
    const { index } = folders.get(folder);
    await lookAt(folder);
    return offlineReason(folder, index) ? index.notes.paths() : listNotes(folder, preferences.settings().followLinks);
  }

  function select(folder: string): string {
    folders.open(folder);
    if (config.mode === 'session') preferences.useFolder(folder);
    feed.changed();
    return folder;
  }

  function updateFolder(folder: string, changes: { paused?: boolean; excluded?: string }): void {
    const { indexer } = folders.get(folder).sync;
    const old = preferences.folderOptions(folder);
    preferences.setFolderOptions(folder, {
      paused: changes.paused ?? old.paused,
      excluded: toStoredExclusions(folder, changes.excluded ?? old.excluded, old.excluded),
    });
    indexer.update(['']);
    // The exclusions also hold in the folders above and below this one.
    for (const opened of folders.all()) opened.sync.followRules();
    feed.changed();
  }

  return {
    async openFolder(params) {
      await folders.steady();
      return select(resolveFolder(params.path));
    },
    openSample() {
      // The app's own folder moves with each update, and with each start of an AppImage.
      const copy = path.join(config.dataFolder, 'Sample notes');
      fs.cpSync(config.sampleFolder, copy, { recursive: true, force: false });
      return select(resolveFolder(copy));
    },
    selectFolder: ({ folder }) => void select(folders.get(folder).state().folder),
    updateFolder: ({ folder, ...changes }) => updateFolder(folder, changes),
    setFolderRules({ folder, staysLocal, instructions }) {
      const old = folders.get(folder).state();
      preferences.rules.set(folder, {
        staysLocal: staysLocal ?? old.staysLocal,
        instructions: instructions ?? old.instructions,
      });
      feed.changed();
    },
    async locateFolder({ folder, path: given }) {
      const moved = resolveFolder(given);
      await folders.with(folder, ({ index }) => checkMoved(folder, moved, index));
      if (moved === folder) return select(folder);
      const leftBehind = await exclusionsLeftBehind(folder, moved, storedRulesOf(preferences));
      await copyIndex(config.dataFolder, folder, moved);
      preferences.moveFolder(folder, moved, leftBehind);
      select(moved);
      for (const opened of folders.all()) opened.sync.followRules();
      await folders.forget(folder).finally(feed.changed);
      return moved;
    },
    listExcludable: ({ folder }) => excludable(folder),
    async previewExclusions({ folder, excluded: typed }, { signal }) {
      return previewExclusions(folder, await excludable(folder), { typed, rules: storedRulesOf(preferences) }, signal);
    },
    async previewIgnoreList({ ignore }, { signal }) {
      const paths = folders.all().map((opened) => opened.state().folder);
      const effectsIn = async (folder: string): Promise<LineEffect[]> =>
        effectsOf(folder, await excludable(folder), { typed: ignore, stored: ignore }, signal);
      return addUp(await Promise.all(paths.map(effectsIn)));
    },
    rebuildIndex({ folder }) {
      folders.get(folder).sync.indexer.rebuild();
      updateFolder(folder, { paused: false });
    },
    async forgetFolder({ folder, deleteChats }) {
      await folders.forget(folder).finally(feed.changed);
      preferences.forgetFolder(folder);
      models.keepOnly(folders.all().flatMap((opened) => opened.neededModels()));
      if (deleteChats) chats.removeAll(folder);
    },
    index: ({ folder, patienceMs, ocrPatienceMs }) =>
      folders.with(folder, async (opened) => {
        // For a caller that will make do, a failure is one of the notices.
        await (patienceMs === undefined
          ? opened.sync.complete(ocrPatienceMs)
          : Promise.race([Promise.allSettled([opened.sync.complete()]), sleep(patienceMs, undefined, { ref: false })]));
        const { index, sync } = opened;
        const counts = {
          notes: index.notes.count().notes,
          passages: index.passages.count(),
          embedded: sync.indexer.embedded(),
        };
        return {
          ...counts,
          problems: index.notes.problems(),
          skipped: index.notes.skipped(),
          notices: opened.notices(),
        };
      }),
    listProblems: ({ folder }) => folders.with(folder, ({ index }) => index.notes.problems()),
    listSkipped: ({ folder }) => folders.with(folder, ({ index }) => index.notes.skipped()),
  };
}
