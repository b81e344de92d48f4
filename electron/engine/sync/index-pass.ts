import path from 'node:path';
import type { Settings } from '../../../shared/settings';
import type { Activity } from '../../../shared/state';
import type { Embedder, Models } from '../models/models';
import { createPace } from '../base/pace';
import { createParser, type Parser } from '../notes/passages/parser';
import type { NoteIndex } from '../store/note-index';
import type { FolderOptions } from '../store/preferences';
import { createThread } from '../base/thread';
import type { ClusterApi } from '../vectors/cluster-worker';
import { updateClusters } from '../vectors/clustering';
import { lookAt } from './drive';
import { createEmbedding } from './embedding';
import type { IsIgnored } from './ignore-rules';
import type { ModelChoice } from './model-choice';
import { reconcile } from './reconcile';

/** What an indexer has been asked to do and has not begun. */
export interface Backlog {
  /** The paths to look at again. The empty path means all. */
  dirty: Set<string>;
  /** Whether anything was asked since the work last looked. */
  isWanted: boolean;
  /** Whether the index is to be emptied first. */
  isDoomed: boolean;
  /** Ends the work's wait for the embedder. */
  wake: () => void;
}

export interface PassOptions {
  folder: string;
  index: NoteIndex;
  workerFolder: string;
  models: Models;
  choice: ModelChoice;
  parser: Parser;
  signal: AbortSignal;
  settings: () => Settings;
  folderOptions: () => FolderOptions;
  ignoreRules: () => IsIgnored;
  /** Changes when they do. */
  rulesStamp: () => string;
  onActivity: (activity: Activity) => void;
  onNotesChanged: () => void;
  onEmbedded: (count: number) => void;
  /** Every note is read and embedded. */
  onCaughtUp: () => void;
}

const REPORT_EVERY_MS = 500;
// With fewer notes left, reading ends before a lane has started.
const OVERLAP_FROM_NOTES = 200;
const OVERLAP_COUNTED = 1000;

/** Reads, embeds and clusters until nothing is left. Reading always goes first. Its caller holds the index's lock. */
export async function indexPass(options: PassOptions, backlog: Backlog): Promise<void> {
  const { folder, index, models, workerFolder, parser, signal, onActivity } = options;
  const { dirty } = backlog;
  const shrinker = createParser(workerFolder);
  const clusterThread = createThread<ClusterApi>(path.join(workerFolder, 'cluster-worker.cjs'));
  let embedded = 0;
  let rules: string | undefined;
  function onEmbedded(count: number): void {
    embedded += count;
    options.onEmbedded(count);
  }
  const embedding = createEmbedding({ index, models, parser: shrinker, onEmbedded });

  /** Another process may change the rules, and an exclusion must not wait for the work under way. */
  function isOutdated(): boolean {
    const before = rules;
    rules = JSON.stringify([options.rulesStamp(), options.folderOptions().paused]);
    const hasChanged = before !== undefined && before !== rules;
    if (hasChanged) dirty.add('');
    return hasChanged || backlog.isDoomed;
  }

  async function readChanges(): Promise<void> {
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
      if (embedder && models.confirm(embedder.spec))
        embedding.run(embedder, index.vectors.waiting(OVERLAP_COUNTED), true).catch(() => undefined);
    }
    const job = {
      folder,
      index,
      parser,
      settings: options.settings(),
      options: options.folderOptions(),
      isIgnored: options.ignoreRules(),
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

  async function steps(): Promise<void> {
    const pace = createPace();
    let sawEverything = false;
    let clustering: AsyncGenerator<void> | undefined;
    for (;;) {
      await lookAt(folder);
      signal.throwIfAborted();
      backlog.isWanted = false;
      if (isOutdated() && backlog.isDoomed) {
        index.upkeep.clear();
        [backlog.isDoomed, clustering] = [false, undefined];
        options.onNotesChanged();
      }
      if (dirty.size > 0) {
        sawEverything ||= dirty.has('');
        await readChanges();
        continue;
      }
      const embedder = options.choice.forIndexing();
      if (!embedder || options.folderOptions().paused) return;
      index.vectors.useModel(embedder.fingerprint);
      const waiting = index.vectors.waiting();
      // The pass is run again once the model has loaded.
      if (waiting > 0 && !models.confirm(embedder.spec)) return;
      if (waiting > 0) onActivity({ kind: 'embedding', ...pace(embedded, embedded + waiting) });
      else {
        tidy(embedder, sawEverything);
        options.onCaughtUp();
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
      const timer = setTimeout(resolve, backlog.isWanted ? 0 : REPORT_EVERY_MS);
      backlog.wake = () => (clearTimeout(timer), resolve());
      drained.then(backlog.wake, reject);
    });
  }

  await steps()
    .finally(() => embedding.stop())
    .finally(() => Promise.all([shrinker.stop(), clusterThread.stop()]));
}
