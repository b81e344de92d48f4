import path from 'node:path';
import { toFootnoteError } from '../../../shared/errors';
import type { FolderState } from '../../../shared/state';
import type { Download } from '../models/model-spec';
import { createRerankDepth } from '../search/rerank-depth';
import type { Searcher } from '../search/searcher';
import { openNoteIndex, type NoteIndex } from '../store/note-index';
import { startSync, type FolderSync, type SyncOptions } from '../sync/folder-sync';
import { createModelChoice } from '../sync/model-choice';
import { ocrDownloads } from '../sync/ocr-languages';
import { createVectorSearch } from '../vectors/vector-search';

export type OpenOptions = Omit<SyncOptions, 'index' | 'choice'> & { dataFolder: string };

/** The parts that serve one notes folder. Only app/ sees them together; the layers below are handed the ones that they use. */
export interface OpenFolder {
  index: NoteIndex;
  sync: FolderSync;
  searcher: Searcher;
  neededModels(): Download[];
  state(): FolderState;
  /** What limits searches just now, in words for the user. */
  notices(): string[];
  close(): Promise<void>;
}

export function openFolder({ dataFolder, ...options }: OpenOptions): OpenFolder {
  const { folder, models, preferences, watch } = options;
  const index = openNoteIndex(dataFolder, folder);
  const choice = createModelChoice(index, models, () => preferences.settings());
  const sync = startSync({ ...options, index, choice });
  let facts: Pick<FolderState, 'notes' | 'problems' | 'skipped' | 'notices' | 'leftOutBy'> = {
    notes: 0,
    problems: 0,
    skipped: 0,
    notices: [],
  };

  return {
    index,
    sync,
    searcher: {
      index,
      vectorSearch: createVectorSearch(index),
      embedder: choice.forSearch,
      reranker: choice.reranker,
      reader: choice.reader,
      englishEmbedder: choice.englishEmbedder,
      // A command's results must not depend on how busy the machine is.
      rerankDepth: createRerankDepth(watch),
      async checker() {
        // A command has one chance, so it waits for a download. A session goes on without until it is there.
        if (!choice.checker()) await (watch ? models.loaded() : models.settled());
        return choice.checker();
      },
    },
    neededModels: () => [...choice.needed(), ...ocrDownloads(preferences.settings())],
    state() {
      try {
        facts = { notices: choice.notices(), leftOutBy: sync.leftOutBy(), ...index.notes.count() };
      } catch (error) {
        // The last known facts do for the moment that it takes to replace the index.
        if (toFootnoteError(error).code === 'damaged') options.onDamaged();
      }
      const rules = { ...preferences.rules.of(folder), holdsLocalNotes: preferences.rules.holdsLocalNotes(folder) };
      return { folder, name: path.basename(folder) || folder, ...rules, ...sync.state(), ...facts };
    },
    notices: () => [...sync.notices(), ...choice.notices()],
    async close() {
      await sync.close();
      index.close();
    },
  };
}
