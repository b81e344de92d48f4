import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { toFootnoteError } from '../../../shared/errors';
import type { Progress } from '../../../shared/state';
import { fileAt } from '../base/file-names';
import { withLock } from '../base/lock';
import { createPace } from '../base/pace';
import { createWatchedThread } from '../base/thread';
import type { OcrApi } from '../notes/ocr/ocr-worker';
import type { NoteIndex } from '../store/note-index';
import { isCloudStamp } from './cloud';
import { lookAt } from './drive';
import type { IsIgnored } from './ignore-rules';
import type { Indexer } from './indexer';
import { offlineReason } from './presence';
import { coversLanguages, scanFile, type Languages } from './scan-file';

export interface OcrOptions {
  folder: string;
  index: NoteIndex;
  indexer: Indexer;
  workerFolder: string;
  /** Counts the questions under way. */
  busy: Int32Array;
  /** Undefined while OCR is off or paused, or a language is on its way. */
  languages: () => Languages | undefined;
  ignoreRules: () => IsIgnored;
  mayFetchCloudFiles: () => boolean;
  onChange: () => void;
}

/** Reads a folder's scans and pictures, once the index has nothing else to do. */
export interface Ocr {
  /** Has it look for work. */
  wake(): void;
  /** Resolves when it has none, and the index holds what it has read. */
  settled(): Promise<void>;
  isAwake(): boolean;
  /** In files. Undefined while it rests. */
  progress(): Progress | undefined;
  /** Why it gave up, until it is woken again. */
  failure(): string | undefined;
  close(): Promise<void>;
}

const TIME_LIMIT_S = 120;
// Pictures without text change only how they are listed, so the index hears of many at once.
const REPORT_EVERY_MS = 5000;

export function createOcr({ folder, index, indexer, workerFolder, busy, ...options }: OcrOptions): Ocr {
  const { scans } = index;
  const thread = createWatchedThread<OcrApi>(path.join(workerFolder, 'ocr-worker.cjs'), TIME_LIMIT_S);
  const closing = new AbortController();
  let running: Promise<void> | undefined;
  let isWanted = false;
  let progress: Progress | undefined;
  let failure: string | undefined;

  function show(next: Progress | undefined): void {
    if (next === progress) return;
    progress = next;
    options.onChange();
  }

  function waiting({ codes }: Languages): { path: string; stamp: string }[] {
    const mayFetch = options.mayFetchCloudFiles();
    return index.notes.scannable().filter((note) => {
      if (isCloudStamp(note.stamp) && !mayFetch) return false;
      const scan = scans.finished(note.path);
      return scan?.stamp !== note.stamp || !coversLanguages(scan.languages, codes);
    });
  }

  async function readAll(languages: Languages): Promise<void> {
    const files = waiting(languages);
    const pace = createPace();
    const unreported: string[] = [];
    let reportedAt = performance.now();
    async function mayGoOn(file: string): Promise<boolean> {
      await indexer.caughtUp();
      closing.signal.throwIfAborted();
      return options.languages()?.codes === languages.codes && index.notes.get(file) !== undefined;
    }
    try {
      for (const [i, file] of files.entries()) {
        const onShare = (share: number): void => show(pace(i + share, files.length));
        onShare(0);
        const before = scans.finished(file.path);
        await scanFile({ folder, scans, thread, busy, languages, signal: closing.signal, mayGoOn, onShare }, file);
        const scan = scans.finished(file.path);
        if (!isDeepStrictEqual(scan, before)) unreported.push(file.path);
        if (options.languages()?.codes !== languages.codes) return;
        const isDue = scan?.hasText || performance.now() - reportedAt > REPORT_EVERY_MS;
        if (!isDue || unreported.length === 0) continue;
        indexer.update(unreported.splice(0));
        reportedAt = performance.now();
      }
    } finally {
      if (unreported.length > 0) indexer.update(unreported);
      await thread.stop();
    }
  }

  /** It waits until nothing is left to read, since a file that was only moved is known again by its bytes. */
  function forgetGone(): void {
    const paths = scans.paths();
    if (paths.length === 0) return;
    const isIgnored = options.ignoreRules();
    scans.forget(paths.filter((file) => isIgnored(file, false) || !fs.existsSync(fileAt(folder, file))));
  }

  async function run(): Promise<void> {
    try {
      while (isWanted) {
        // The indexer has just looked at the drive. Another look would leave a hurried question unaware of OCR's backlog.
        await indexer.caughtUp();
        isWanted = false;
        if (closing.signal.aborted || offlineReason(folder, index)) return;
        // A folder without pictures has no use for a language, and must not start its download.
        const languages = index.notes.scannable().length > 0 ? options.languages() : undefined;
        const total = languages ? waiting(languages).length : 0;
        if (languages && total > 0) {
          show({ done: 0, total });
          // Its own lock leaves the index free for whoever has a note to read meanwhile.
          await withLock(index.ocrLockFile, { signal: closing.signal }, () => readAll(languages));
          await indexer.caughtUp();
        }
        await lookAt(folder);
        if (!offlineReason(folder, index)) forgetGone();
      }
    } catch (error) {
      if (!closing.signal.aborted) failure = toFootnoteError(error).message;
    } finally {
      running = undefined;
      show(undefined);
    }
  }

  return {
    wake() {
      if (closing.signal.aborted) return;
      [isWanted, failure] = [true, undefined];
      running ??= run();
    },
    settled: async () => running,
    isAwake: () => running !== undefined,
    progress: () => progress,
    failure: () => failure,
    async close() {
      closing.abort();
      await thread.stop();
      await running;
    },
  };
}
