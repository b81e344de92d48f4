import path from 'node:path';
import { toFootnoteError } from '../../../shared/errors';
import type { ModelState, ModelStatus } from '../../../shared/state';
import { createThread } from '../thread';
import { fingerprintOf, type EmbedderSpec, type ModelSpec } from './catalog';
import { downloadModel } from './download';
import type { ModelApi, ModelRef } from './model-worker';

export interface Embedder {
  spec: EmbedderSpec;
  fingerprint: string;
  /** Gives nothing for a text that is too long. Waits while a question is being answered. */
  embedPassages(texts: string[]): Promise<(Float32Array | undefined)[]>;
  embed(texts: string[]): Promise<Float32Array[]>;
  countTokens(texts: string[]): Promise<number[]>;
}

export interface Models {
  /** The embedder if it is ready. The first call starts to download and load it. */
  embedder(spec: EmbedderSpec): Embedder | undefined;
  states(): ModelState[];
  /** Resolves once every model asked for is ready or known to be missing. */
  settled(): Promise<void>;
  /** The same, for those that need no download. */
  loaded(): Promise<unknown>;
  retry(): void;
  /** Holds back indexing until the work is done. */
  first<T>(work: () => Promise<T>): Promise<T>;
  stopDownloads(): void;
  close(): Promise<void>;
}

export interface ModelsOptions {
  modelsFolder: string;
  workerFolder: string;
  hubEndpoint: string;
  onChange: () => void;
  onReady: () => void;
}

interface Entry {
  ref: ModelRef;
  role: ModelState['role'];
  status: ModelStatus;
  preparing?: Promise<void>;
}

export function createModels(options: ModelsOptions): Models {
  // onnxruntime reads this from the real environment, which a worker thread cannot set.
  process.env['ORT_DISABLE_TELEMETRY'] = '1';
  const thread = createThread<ModelApi>(path.join(options.workerFolder, 'model-worker.cjs'));
  const entries = new Map<string, Entry>();
  const questions = new Set<Promise<unknown>>();
  const closing = new AbortController();

  async function prepare(entry: Entry): Promise<void> {
    const set = (status: ModelStatus): void => {
      entry.status = status;
      options.onChange();
    };
    set({ kind: 'preparing' });
    let step = 'downloaded';
    try {
      await downloadModel(entry.ref.spec, entry.ref.folder, {
        endpoint: options.hubEndpoint,
        signal: closing.signal,
        onProgress: (done, total) => set({ kind: 'downloading', done, total }),
      });
      closing.signal.throwIfAborted();
      step = 'loaded';
      await thread.call('load', entry.ref);
      set({ kind: 'ready' });
      options.onReady();
    } catch (error) {
      set({
        kind: 'missing',
        reason: `${entry.ref.spec.name} could not be ${step}: ${toFootnoteError(error).message}`,
      });
    }
  }

  function whenReady(spec: ModelSpec, role: Entry['role']): ModelRef | undefined {
    let entry = entries.get(spec.name);
    if (!entry) {
      const folder = path.resolve(options.modelsFolder, spec.repository);
      entry = { ref: { spec, folder }, role, status: { kind: 'preparing' } };
      entries.set(spec.name, entry);
      entry.preparing = prepare(entry);
    }
    return entry.status.kind === 'ready' ? entry.ref : undefined;
  }

  async function settled(): Promise<void> {
    for (const entry of entries.values()) await entry.preparing;
  }

  return {
    embedder(spec) {
      const ref = whenReady(spec, 'embedder');
      return (
        ref && {
          spec,
          fingerprint: fingerprintOf(spec),
          async embedPassages(texts) {
            while (questions.size > 0) await Promise.allSettled(questions);
            return thread.call('embedPassages', { ...ref, texts });
          },
          embed: (texts) => thread.call('embed', { ...ref, texts }),
          countTokens: (texts) => thread.call('countTokens', { ...ref, texts }),
        }
      );
    },
    states: () => [...entries.values()].map(({ ref, role, status }) => ({ name: ref.spec.name, role, status })),
    settled,
    loaded: () =>
      Promise.all(
        [...entries.values()].flatMap(({ status, preparing }) => (status.kind === 'preparing' && preparing) || []),
      ),
    retry() {
      for (const entry of entries.values()) if (entry.status.kind === 'missing') entry.preparing = prepare(entry);
    },
    first(work) {
      const question = work().finally(() => questions.delete(question));
      questions.add(question);
      return question;
    },
    stopDownloads: () => closing.abort(),
    async close() {
      // Ending the thread inside onnxruntime would abort the process.
      await Promise.allSettled([settled(), ...questions]);
      await thread.stop();
    },
  };
}
