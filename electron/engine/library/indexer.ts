import { toFootnoteError, FootnoteError } from '../../../shared/errors';
import type { Settings } from '../../../shared/settings';
import type { Activity } from '../../../shared/state';
import type { Embedder } from '../models/models';
import type { Parser } from '../passages/parser';
import { withLock } from '../store/lock';
import type { NoteIndex } from '../store/note-index';
import { embedBatch } from './embed-batch';
import { offlineReason } from './presence';
import { reconcile } from './reconcile';
import { createPace } from '../pace';
import type { FolderOptions } from '../store/preferences';

export interface IndexerOptions {
  folder: string;
  index: NoteIndex;
  parser: Parser;
  settings: () => Settings;
  folderOptions: () => FolderOptions;
  embedder: () => Embedder | undefined;
  onActivity: (activity: Activity) => void;
  onNotesChanged: () => void;
  onDamaged: () => void;
}

export interface Indexer {
  /** Looks at these paths again, and embeds whatever lacks a vector. The empty path means all. */
  update(paths: string[]): void;
  /** Empties the index, and makes it again from the notes. */
  rebuild(): void;
  /** Resolves when no work is left, or rejects with what ended it. */
  settled(): Promise<void>;
  /** Passages embedded since it was created. */
  embedded(): number;
  close(): Promise<void>;
}

/** The one loop that writes to an index. It holds the lock only while it has work, so processes take turns. */
export function createIndexer(options: IndexerOptions): Indexer {
  const { folder, index, parser, onActivity } = options;
  const closing = new AbortController();
  const { signal } = closing;
  const dirty = new Set<string>();
  let wanted = false;
  let isDoomed = false;
  let running: Promise<void> | undefined;
  let failure: FootnoteError | undefined;
  let embedded = 0;

  async function readChanges(): Promise<void> {
    const scopes = dirty.has('') ? [''] : [...dirty];
    dirty.clear();
    const pace = createPace();
    const onProgress = (done: number, total: number): void => onActivity({ kind: 'reading', ...pace(done, total) });
    const job = {
      folder,
      index,
      parser,
      settings: options.settings(),
      options: options.folderOptions,
      signal,
      onProgress,
    };
    if (await reconcile(job, scopes)) options.onNotesChanged();
  }

  async function work(): Promise<void> {
    const embeddedBefore = embedded;
    const pace = createPace();
    let sawEverything = false;
    for (;;) {
      signal.throwIfAborted();
      wanted = false;
      if (isDoomed) {
        index.upkeep.clear();
        isDoomed = false;
        options.onNotesChanged();
      }
      if (dirty.size > 0) {
        sawEverything ||= dirty.has('');
        await readChanges();
        continue;
      }
      const embedder = options.embedder();
      if (!embedder || options.folderOptions().paused) return;
      index.vectors.useModel(embedder.fingerprint);
      const waiting = index.vectors.waiting();
      if (waiting === 0) return tidy(embedder, sawEverything);
      const done = embedded - embeddedBefore;
      onActivity({ kind: 'embedding', ...pace(done, done + waiting) });
      embedded += await embedBatch(index, embedder, parser);
    }
  }

  function tidy({ fingerprint }: Embedder, sawEverything: boolean): void {
    const isNewModel = index.vectors.completeModel() !== fingerprint;
    if (isNewModel) index.vectors.markComplete(fingerprint);
    // Not after every change: the text of a note that is being moved is about to come back.
    if (isNewModel || (sawEverything && index.passages.count() > 0)) index.vectors.prune();
  }

  async function run(): Promise<void> {
    try {
      while (wanted) await withLock(index.lockFile, { signal, onWait: () => onActivity({ kind: 'waiting' }) }, work);
      const reason = offlineReason(folder, index);
      onActivity(reason ? { kind: 'offline', reason } : { kind: options.folderOptions().paused ? 'paused' : 'idle' });
    } catch (error) {
      failure = toFootnoteError(error);
      // What was being read is unknown, so the next update looks at everything.
      dirty.add('');
      if (signal.aborted) return;
      onActivity({ kind: 'failed', reason: failure.message });
      if (failure.code === 'damaged') options.onDamaged();
    } finally {
      running = undefined;
    }
  }

  function update(paths: string[]): void {
    if (signal.aborted) return;
    for (const changed of paths) dirty.add(changed);
    wanted = true;
    failure = undefined;
    running ??= run();
  }

  return {
    update,
    rebuild() {
      const reason = offlineReason(folder, index);
      if (reason) throw new FootnoteError('unavailable', reason);
      isDoomed = true;
      update(['']);
    },
    async settled() {
      await running;
      if (failure) throw failure;
    },
    embedded: () => embedded,
    async close() {
      closing.abort();
      await parser.stop();
      await running;
      await parser.stop();
    },
  };
}
