import { FootnoteError, toFootnoteError } from '../../../shared/errors';
import { createParser } from '../notes/passages/parser';
import { withLock } from '../base/lock';
import { indexPass, type Backlog, type PassOptions } from './index-pass';
import { offlineReason } from './presence';

export type IndexerOptions = Omit<PassOptions, 'parser' | 'signal' | 'onEmbedded' | 'onCaughtUp'> & {
  onDamaged: () => void;
};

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

/** The one writer of an index. It holds the lock only while it has work, so processes take turns. */
export function createIndexer(options: IndexerOptions): Indexer {
  const { folder, index, onActivity } = options;
  const parser = createParser(options.workerFolder);
  const closing = new AbortController();
  const { signal } = closing;
  const backlog: Backlog = { dirty: new Set(), isWanted: false, isDoomed: false, wake: () => undefined };
  let running: Promise<void> | undefined;
  let catchingUp: PromiseWithResolvers<void> | undefined;
  let failure: FootnoteError | undefined;
  let embedded = 0;

  function rest(): void {
    const reason = offlineReason(folder, index);
    onActivity(reason ? { kind: 'offline', reason } : { kind: options.folderOptions().paused ? 'paused' : 'idle' });
  }

  function announce(): void {
    catchingUp?.resolve();
    catchingUp = undefined;
  }

  const pass: PassOptions = {
    ...options,
    parser,
    signal,
    onEmbedded: (count) => (embedded += count),
    onCaughtUp() {
      rest();
      announce();
    },
  };

  async function run(): Promise<void> {
    const waiting = { signal, onWait: () => onActivity({ kind: 'waiting' }) };
    try {
      while (backlog.isWanted) await withLock(index.lockFile, waiting, () => indexPass(pass, backlog));
      rest();
    } catch (error) {
      failure = toFootnoteError(error);
      // What was being read is unknown, so the next update looks at everything.
      backlog.dirty.add('');
      if (signal.aborted) return;
      onActivity({ kind: 'failed', reason: failure.message });
      if (failure.code === 'damaged') options.onDamaged();
    } finally {
      running = undefined;
      announce();
    }
  }

  function update(paths: string[]): void {
    if (signal.aborted) return;
    for (const changed of paths) backlog.dirty.add(changed);
    backlog.isWanted = true;
    failure = undefined;
    catchingUp ??= Promise.withResolvers();
    backlog.wake();
    running ??= run();
  }

  return {
    update,
    rebuild() {
      const reason = offlineReason(folder, index);
      if (reason) throw new FootnoteError('unavailable', reason);
      backlog.isDoomed = true;
      update(['']);
    },
    async settled() {
      await running;
      if (failure) throw failure;
    },
    caughtUp: async () => catchingUp?.promise,
    embedded: () => embedded,
    async close() {
      closing.abort();
      backlog.wake();
      await parser.stop();
      await running;
      await parser.stop();
    },
  };
}
