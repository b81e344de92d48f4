import { toFootnoteError, FootnoteError } from '../../../shared/errors';
import type { Settings } from '../../../shared/settings';
import type { Activity } from '../../../shared/state';
import type { Embedder, Models } from '../models/models';
import { createParser } from '../passages/parser';
import { withLock } from '../store/lock';
import type { NoteIndex } from '../store/note-index';
import path from 'node:path';
import { createThread } from '../thread';
import type { ClusterApi } from '../vectors/cluster-worker';
import { updateClusters } from '../vectors/clustering';
import { createEmbedding, type Embedding } from './embedding';
import type { ModelChoice } from './model-choice';
import { offlineReason } from './presence';
import { reconcile } from './reconcile';
import { createPace } from '../pace';
import type { FolderOptions } from '../store/preferences';

export interface IndexerOptions {
  folder: string;
  index: NoteIndex;
  workerFolder: string;
  models: Models;
  settings: () => Settings;
  folderOptions: () => FolderOptions;
  choice: ModelChoice;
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
  /** Resolves when every note is read and embedded. The clusters may still be behind, which hides nothing. */
  caughtUp(): Promise<void>;
  /** Passages embedded since it was created. */
  embedded(): number;
  close(): Promise<void>;
}

const REPORT_EVERY_MS = 500;
// With fewer notes left, reading ends before a lane has started.
const OVERLAP_FROM_NOTES = 200;
const OVERLAP_COUNTED = 1000;

/** The one loop that writes to an index. It holds the lock only while it has work, so processes take turns. */
export function createIndexer(options: IndexerOptions): Indexer {
  const { folder, index, models, workerFolder, onActivity } = options;
  const [parser, shrinker] = [createParser(workerFolder), createParser(workerFolder)];
  const clusterThread = createThread<ClusterApi>(path.join(workerFolder, 'cluster-worker.cjs'));
  const closing = new AbortController();
  const { signal } = closing;
  const dirty = new Set<string>();
  let wanted = false;
  let isDoomed = false;
  let running: Promise<void> | undefined;
  let failure: FootnoteError | undefined;
  let embedded = 0;
  let rules: string | undefined;
  let wake = (): void => undefined;
  let current: PromiseWithResolvers<void> | undefined;

  /** Another process may change the rules, and an exclusion must not wait for the work under way. */
  function isOutdated(): boolean {
    const before = rules;
    rules = JSON.stringify([options.settings().ignore, options.folderOptions()]);
    const hasChanged = before !== undefined && before !== rules;
    if (hasChanged) dirty.add('');
    return hasChanged || isDoomed;
  }

  async function readChanges(embedding: Embedding): Promise<void> {
    const scopes = dirty.has('') ? [''] : [...dirty];
    dirty.clear();
    const pace = createPace();
    let startedAt = -Infinity;
    function onProgress(done: number, total: number): void {
      onActivity({ kind: 'reading', ...pace(done, total) });
      if (total - done < OVERLAP_FROM_NOTES || performance.now() - startedAt < REPORT_EVERY_MS) return;
      startedAt = performance.now();
      const embedder = options.choice.whileReading();
      // A failure is thrown again by the next `run` or by `stop`.
      if (embedder) embedding.run(embedder, index.vectors.waiting(OVERLAP_COUNTED), true).catch(() => undefined);
    }
    const job = {
      folder,
      index,
      parser,
      settings: options.settings(),
      options: options.folderOptions(),
      isOutdated,
      signal,
      onProgress,
    };
    if (await reconcile(job, scopes)) options.onNotesChanged();
  }

  function tidy({ fingerprint }: Embedder, sawEverything: boolean): void {
    const isNewModel = index.vectors.completeModel() !== fingerprint;
    if (isNewModel) {
      index.vectors.dropOtherModels();
      index.vectors.markComplete(fingerprint);
    }
    // Not after every change: the text of a note that is being moved is about to come back.
    if (isNewModel || (sawEverything && index.passages.count() > 0)) index.vectors.prune();
  }

  async function steps(embedding: Embedding): Promise<void> {
    const embeddedBefore = embedded;
    const pace = createPace();
    let sawEverything = false;
    let clustering: AsyncGenerator<void> | undefined;
    for (;;) {
      signal.throwIfAborted();
      wanted = false;
      if (isOutdated() && isDoomed) {
        index.upkeep.clear();
        [isDoomed, clustering] = [false, undefined];
        options.onNotesChanged();
      }
      if (dirty.size > 0) {
        sawEverything ||= dirty.has('');
        await readChanges(embedding);
        continue;
      }
      const embedder = options.choice.forIndexing();
      if (!embedder || options.folderOptions().paused) return;
      index.vectors.useModel(embedder.fingerprint);
      const waiting = index.vectors.waiting();
      const done = embedded - embeddedBefore;
      if (waiting > 0) onActivity({ kind: 'embedding', ...pace(done, done + waiting) });
      else {
        tidy(embedder, sawEverything);
        onActivity(restingActivity());
        announce();
      }
      const drained = waiting > 0 ? embedding.run(embedder, waiting, false) : undefined;
      // It is awaited below, or its failure is thrown again by the next `run`.
      drained?.catch(() => undefined);

      await models.turnOf(undefined);
      clustering ??= updateClusters(index, clusterThread, embedder.fingerprint);
      if (!(await clustering.next()).done) continue;
      clustering = undefined;
      if (!drained) return;
      await nextEvent(drained);
    }
  }

  /** Waits for the embedding to end, for a change on disk, or until progress should be reported again. */
  function nextEvent(drained: Promise<void>): Promise<void> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(resolve, wanted ? 0 : REPORT_EVERY_MS);
      wake = () => (clearTimeout(timer), resolve());
      drained.then(wake, reject);
    });
  }

  async function work(): Promise<void> {
    const embedding = createEmbedding({ index, models, parser: shrinker, onEmbedded: (count) => (embedded += count) });
    await steps(embedding).finally(() => embedding.stop());
  }

  function announce(): void {
    current?.resolve();
    current = undefined;
  }

  function restingActivity(): Activity {
    const reason = offlineReason(folder, index);
    return reason ? { kind: 'offline', reason } : { kind: options.folderOptions().paused ? 'paused' : 'idle' };
  }

  async function run(): Promise<void> {
    try {
      while (wanted) await withLock(index.lockFile, { signal, onWait: () => onActivity({ kind: 'waiting' }) }, work);
      onActivity(restingActivity());
    } catch (error) {
      failure = toFootnoteError(error);
      // What was being read is unknown, so the next update looks at everything.
      dirty.add('');
      if (signal.aborted) return;
      onActivity({ kind: 'failed', reason: failure.message });
      if (failure.code === 'damaged') options.onDamaged();
    } finally {
      running = undefined;
      announce();
      void shrinker.stop();
      void clusterThread.stop();
    }
  }

  function update(paths: string[]): void {
    if (signal.aborted) return;
    for (const changed of paths) dirty.add(changed);
    wanted = true;
    failure = undefined;
    current ??= Promise.withResolvers();
    wake();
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
    caughtUp: async () => current?.promise,
    embedded: () => embedded,
    async close() {
      closing.abort();
      wake();
      await parser.stop();
      await running;
      await parser.stop();
    },
  };
}
