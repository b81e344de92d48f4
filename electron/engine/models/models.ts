import path from 'node:path';
import { explain, FootnoteError } from '../../../shared/errors';
import type { ModelState, ModelStatus } from '../../../shared/state';
import type { Fetch } from '../base/config';
import { createPace } from '../base/pace';
import { createThread } from '../base/thread';
import { ENGLISH_EMBEDDER } from './catalog';
import { endingWhenIdle } from './idle-thread';
import type { Likeness } from './inference';
import { downloadBytes, installModel, isInstalled, seemsInstalled } from './install';
import { CORES, createLanes } from './lanes';
import { fingerprintOf, type Download, type EmbedderSpec, type ModelSpec } from './model-spec';
import type { ModelApi, ModelRef } from './model-worker';
import { createPriority } from './priority';

/** Gives nothing for a text that is too long. */
export type EmbedPassages = (texts: string[]) => Promise<(Float32Array | undefined)[]>;

export type TokenCounter = (texts: string[]) => Promise<number[]>;

export interface Embedder {
  spec: EmbedderSpec;
  fingerprint: string;
  /** Lends the work a way to embed passages: on a lane, or else on the thread that questions use. */
  withThread(lane: number | undefined, work: (embed: EmbedPassages) => Promise<void>): Promise<void>;
  embed(kind: 'query' | 'passage', texts: string[]): Promise<Float32Array[]>;
  /** The question and each text come as their words. */
  compare(question: string[], texts: string[][]): Promise<Likeness[]>;
  countTokens: TokenCounter;
}

/** A cross-encoder: gives the logits of each pair of texts. */
export type PairJudge = (pairs: [string, string][]) => Promise<number[][]>;

/** An extractive reader: takes a question with the pieces of a text, and scores each piece as the place of the answer. */
export type Reader = (pairs: [string, string[]][]) => Promise<number[][]>;

export interface Models {
  /** These give the model if it is ready. The first call for one starts to download and load it. */
  embedder(spec: EmbedderSpec): Embedder | undefined;
  judge(spec: ModelSpec, role: ModelState['role']): PairJudge | undefined;
  reader(spec: ModelSpec): Reader | undefined;
  /** The same for a download of one file that another thread loads. It gives the file's path. */
  file(spec: Download, role: ModelState['role']): string | undefined;
  /** Has a model that was taken on trust checked and loaded. Tells whether it is ready. */
  confirm(spec: Download): boolean;
  /** Loads the models again that were freed while nothing was asked, since a question is coming. */
  wake(): void;
  statusOf(spec: Download): ModelStatus | undefined;
  states(): ModelState[];
  /** Resolves once every model asked for is ready or known to be missing. */
  settled(): Promise<void>;
  /** The same, for those that need no download. */
  loaded(): Promise<unknown>;
  /** Tries again for one model that is missing, or for all. A download goes on where it ended. */
  retry(name?: string): void;
  /** Stops a download, and keeps what has arrived. */
  cancel(name: string): void;
  /** Gives up every other model that is not ready, as if it had never been asked for. */
  keepOnly(needed: Download[]): void;
  /** Holds back indexing until the work is done. */
  first<T>(work: () => Promise<T>): Promise<T>;
  /** Holds back only the lanes, so that the chat model has the cores and an edit is still embedded. */
  beforeLanes<T>(work: () => Promise<T>): Promise<T>;
  /** Counts the work of those two, in memory that threads share. */
  busy: Int32Array;
  /** Resolves when nothing holds indexing back. */
  turnOf(lane: number | undefined): Promise<unknown>;
  stopDownloads(): void;
  close(): Promise<void>;
}

/** Remembers failed downloads between runs, so that each command does not wait for the same failure. */
interface DownloadFailures {
  downloadFailure(source: string, since: number): string | undefined;
  setDownloadFailure(source: string, reason: string): void;
  clearDownloadFailure(source: string): void;
}

export interface ModelsOptions {
  modelsFolder: string;
  workerFolder: string;
  hubEndpoint: string;
  ocrEndpoint: string;
  fetch?: Fetch;
  /** Where no question will be asked, a model whose files are there counts as ready without being checked or loaded. */
  trustsModels?: boolean;
  preferences: DownloadFailures;
  onChange: () => void;
  /** A model has become ready, or is known to be missing. */
  onSettled: () => void;
}

interface Entry {
  spec: Download;
  load?: () => Promise<unknown>;
  role: ModelState['role'];
  status: ModelStatus;
  isOnTrust?: boolean;
  cancelling?: AbortController;
  preparing?: Promise<void>;
  /** Resolves when it is ready, missing, or turns out to need a download. */
  loading?: Promise<void>;
}

// An optional model that could not be had is left alone this long, so that it does not slow every start.
const RETRY_AFTER_MS = 6 * 3_600_000;
// Longer than a pause between two questions.
export const UNLOAD_AFTER_MS = 5 * 60_000;
// Loading a tokenizer would make V8 grow its space for new objects by over 100 MB, and keep it.
const HEAP_LIMITS = { maxYoungGenerationSizeMb: 8 };
const CANCELLED = 'cancelled';

export function createModels({ preferences, ...options }: ModelsOptions): Models {
  // onnxruntime reads this from the real environment, which a worker thread cannot set.
  process.env['ORT_DISABLE_TELEMETRY'] = '1';
  const workerFile = path.join(options.workerFolder, 'model-worker.cjs');
  const thread = endingWhenIdle(createThread<ModelApi>(workerFile, HEAP_LIMITS), UNLOAD_AFTER_MS);
  const onLane = createLanes(workerFile);
  const entries = new Map<string, Entry>();
  // One of these may still be loading when the thread is to be ended.
  const givenUp: Entry[] = [];
  const busy = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const [questions, answers] = [createPriority(busy), createPriority(busy)];
  const closing = new AbortController();

  const endpointOf = ({ host }: Download): string => (host ? options.ocrEndpoint : options.hubEndpoint);
  const sourceOf = (spec: Download): string => `${endpointOf(spec)}/${spec.name}`;
  const folderOf = ({ repository }: Download): string => path.resolve(options.modelsFolder, repository);

  async function install(spec: Download, signal: AbortSignal, set: (status: ModelStatus) => void): Promise<void> {
    const folder = folderOf(spec);
    if (await isInstalled(spec, folder)) return;
    signal.throwIfAborted();
    const mayWait = spec !== ENGLISH_EMBEDDER;
    const earlier = mayWait && preferences.downloadFailure(sourceOf(spec), Date.now() - RETRY_AFTER_MS);
    if (earlier) throw new FootnoteError('model-unavailable', earlier);
    const total = downloadBytes(spec);
    const pace = createPace();
    let arrived = 0;
    function onProgress(done: number): void {
      arrived = done;
      set(done < total ? { kind: 'downloading', ...pace(done, total) } : { kind: 'preparing' });
    }
    const onBusy = (waitSeconds: number): void => set({ kind: 'downloading', done: arrived, total, waitSeconds });
    try {
      onProgress(0);
      await installModel(spec, folder, { ...options, endpoint: endpointOf(spec), signal, onProgress, onBusy });
    } catch (error) {
      if (!signal.aborted) preferences.setDownloadFailure(sourceOf(spec), explain(error));
      throw error;
    }
  }

  async function prepare(entry: Entry): Promise<void> {
    const { name } = entry.spec;
    const loading = Promise.withResolvers<void>();
    entry.loading = loading.promise;
    entry.cancelling = new AbortController();
    const signal = AbortSignal.any([closing.signal, entry.cancelling.signal]);
    const set = (status: ModelStatus): void => {
      if (status.kind !== 'preparing') loading.resolve();
      entry.status = status;
      options.onChange();
    };
    set({ kind: 'preparing' });
    let step = 'downloaded';
    try {
      await install(entry.spec, signal, set);
      signal.throwIfAborted();
      step = 'loaded';
      await entry.load?.();
      set({ kind: 'ready' });
    } catch (error) {
      const cause = explain(error);
      const isCancelled = signal.aborted || cause === CANCELLED;
      const reason = isCancelled ? `The download of ${name} was cancelled.` : `${name} could not be ${step}: ${cause}`;
      set({ kind: 'missing', reason, isCancelled });
    }
    options.onSettled();
  }

  function isReady(spec: Download, role: Entry['role'], load?: Entry['load']): boolean {
    let entry = entries.get(spec.name);
    if (!entry) {
      const isOnTrust = options.trustsModels && load && seemsInstalled(spec, folderOf(spec));
      entry = { spec, load, role, isOnTrust, status: { kind: isOnTrust ? 'ready' : 'preparing' } };
      entries.set(spec.name, entry);
      if (!isOnTrust) entry.preparing = prepare(entry);
    }
    return entry.status.kind === 'ready';
  }

  function whenReady(spec: ModelSpec, role: Entry['role']): ModelRef | undefined {
    const ref = { spec, folder: folderOf(spec), threads: CORES };
    return isReady(spec, role, () => thread.call('load', ref)) ? ref : undefined;
  }

  async function settled(): Promise<void> {
    for (const entry of entries.values()) await entry.preparing;
  }

  return {
    embedder(spec) {
      const ref = whenReady(spec, 'embedder');
      const prefixed = (kind: 'query' | 'passage', texts: string[]): string[] =>
        texts.map((text) => spec.prefixes[kind] + text);
      return (
        ref && {
          spec,
          fingerprint: fingerprintOf(spec),
          withThread(lane, work) {
            const on = (chosen: typeof thread, threads: number): Promise<void> =>
              work((texts) => chosen.call('embedPassages', { ...ref, threads, texts: prefixed('passage', texts) }));
            return lane === undefined ? on(thread, CORES) : onLane(lane, (own) => on(own, 1));
          },
          embed: (kind, texts) => thread.call('embed', { ...ref, texts: prefixed(kind, texts) }),
          compare: (question, texts) => thread.call('compare', { ...ref, question, texts }),
          countTokens: (texts) => thread.call('countTokens', { ...ref, texts }),
        }
      );
    },
    judge(spec, role) {
      const ref = whenReady(spec, role);
      return ref && ((pairs) => thread.call('judge', { ...ref, pairs }));
    },
    reader(spec) {
      const ref = whenReady(spec, 'reader');
      return ref && ((pairs) => thread.call('read', { ...ref, pairs }));
    },
    file: (spec, role) => (isReady(spec, role) ? path.join(folderOf(spec), spec.files[0]?.path ?? '') : undefined),
    confirm({ name }) {
      const entry = entries.get(name);
      if (entry?.isOnTrust) {
        entry.isOnTrust = false;
        entry.preparing = prepare(entry);
      }
      return entry?.status.kind === 'ready';
    },
    wake() {
      // If one fails to load, the question meets that failure and reports it.
      for (const { status, load } of entries.values()) if (status.kind === 'ready') load?.().catch(() => undefined);
    },
    statusOf: ({ name }) => entries.get(name)?.status,
    states: () => [...entries.values()].map(({ spec, role, status }) => ({ name: spec.name, role, status })),
    settled,
    loaded: () => Promise.all([...entries.values()].flatMap(({ loading }) => loading ?? [])),
    retry(name) {
      for (const [key, entry] of entries) {
        if (entry.status.kind !== 'missing' || (name !== undefined && name !== key)) continue;
        preferences.clearDownloadFailure(sourceOf(entry.spec));
        entry.preparing = prepare(entry);
      }
    },
    cancel(name) {
      const entry = entries.get(name);
      if (entry?.status.kind !== 'downloading') return;
      // Remembered like a failure, so that the next start does not take it up unasked.
      preferences.setDownloadFailure(sourceOf(entry.spec), CANCELLED);
      entry.cancelling?.abort();
    },
    keepOnly(needed) {
      for (const [name, entry] of entries) {
        if (entry.status.kind === 'ready' || needed.some((spec) => spec.name === name)) continue;
        entry.cancelling?.abort();
        entries.delete(name);
        givenUp.push(entry);
        preferences.clearDownloadFailure(sourceOf(entry.spec));
      }
    },
    first: (work) => questions.run(work),
    beforeLanes: (work) => answers.run(work),
    busy,
    async turnOf(lane) {
      if (lane !== undefined) await answers.clear();
      await questions.clear();
    },
    stopDownloads: () => closing.abort(),
    async close() {
      // Ending the thread inside onnxruntime would abort the process.
      await Promise.allSettled([
        settled(),
        ...givenUp.flatMap(({ preparing }) => preparing ?? []),
        questions.clear(),
        answers.clear(),
      ]);
      await thread.stop();
    },
  };
}
