import { CORES } from '../models/lanes';
import type { Embedder, EmbedPassages, Models } from '../models/models';
import type { Parser } from '../notes/passages/parser';
import { embeddedText } from '../notes/passages/passage';
import type { NoteIndex } from '../store/note-index';
import type { StoredPassage } from '../store/passage-store';

export interface EmbeddingJob {
  index: NoteIndex;
  models: Models;
  onEmbedded: (count: number) => void;
  /** One of its own, since a file that hangs the reader must not fail a batch. */
  parser: Parser;
}

export interface Embedding {
  /** Has the passages that wait embedded, and resolves when none is left. While notes are being read, cores are left for that. */
  run(embedder: Embedder, waiting: number, isReading: boolean): Promise<void>;
  /** Resolves when the batches under way are stored, or rejects with what ended one. */
  stop(): Promise<void>;
}

// About a tenth of a second on one core: the longest that a question waits, and the most that a crash loses.
const BATCH_PASSAGES = 12;
// Fewer are done before a lane has loaded its model.
const WORTH_LANES = 300;
// One parses and one writes. Until they are done, a question cannot find every note.
const READING_CORES = 2;

async function embedBatch(
  { index, parser, onEmbedded }: EmbeddingJob,
  model: string,
  batch: StoredPassage[],
  embed: EmbedPassages,
): Promise<void> {
  const vectors = await embed(batch.map(embeddedText));
  const writes: (() => void)[] = [];
  for (const [i, { id, noteId, names, hash, ...passage }] of batch.entries()) {
    const vector = vectors[i];
    if (vector) {
      writes.push(() => index.vectors.put(model, hash, vector));
      continue;
    }
    // Only the tokenizer knows that a passage overflows. Asking it here keeps cutting free of any model.
    const pieces = await parser.call('shrink', { names, passage });
    writes.push(() => index.passages.remove(id) && index.passages.add(noteId, pieces));
  }
  index.write(() => writes.forEach((write) => write()));
  onEmbedded(vectors.filter(Boolean).length);
}

/** Embeds in the background, while its owner goes on reading notes. */
export function createEmbedding(job: EmbeddingJob): Embedding {
  const { index, models } = job;
  const workers = new Map<number | undefined, Promise<void>>();
  const taken = new Set<string>();
  const wakers = new Map<number | undefined, (value?: unknown) => void>();
  let isStopped = false;
  let failure: { error: unknown } | undefined;

  async function drain(model: string, lane: number | undefined, embed: EmbedPassages): Promise<void> {
    while (!isStopped) {
      await new Promise((resolve) => {
        wakers.set(lane, resolve);
        void models.turnOf(lane).then(resolve);
      });
      // The questions' thread gives way to the lanes, once there are any.
      if (isStopped || failure || index.vectors.model() !== model || (lane === undefined && workers.size > 1)) return;
      const free = index.passages.unembedded(BATCH_PASSAGES, [...taken]);
      const batch = [...new Map(free.map((passage) => [passage.hash, passage])).values()];
      if (batch.length === 0) return;
      for (const { hash } of batch) taken.add(hash);
      await embedBatch(job, model, batch, embed).finally(() => batch.forEach(({ hash }) => taken.delete(hash)));
    }
  }

  function start(embedder: Embedder, lane: number | undefined): void {
    if (workers.has(lane)) return;
    const working = embedder
      .withThread(lane, (embed) => drain(embedder.fingerprint, lane, embed))
      .catch((error: unknown) => void (failure ??= { error }))
      .finally(() => workers.delete(lane));
    workers.set(lane, working);
  }

  async function finished(): Promise<void> {
    await Promise.all(workers.values());
    if (failure) throw failure.error;
  }

  return {
    run(embedder, waiting, isReading) {
      index.vectors.useModel(embedder.fingerprint);
      if (waiting >= WORTH_LANES && CORES > 1)
        for (let lane = isReading ? READING_CORES : 0; lane < CORES; lane++) start(embedder, lane);
      else if (workers.size === 0 && !isReading) start(embedder, undefined);
      return finished();
    },
    stop() {
      isStopped = true;
      for (const wake of wakers.values()) wake();
      return finished();
    },
  };
}
