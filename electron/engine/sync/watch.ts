import path from 'node:path';
import { watch, type FSWatcher } from 'chokidar';
import { codeOf } from '../../../shared/errors';
import { isAlwaysIgnored } from '../base/file-names';
import { relativeTo } from '../base/real-paths';
import { lookAt } from './drive';
import { IGNORE_FILE } from './ignore-rules';

export interface Watcher {
  /** Reports held-back changes now. */
  flush(): void;
  close(): Promise<void>;
}

export interface WatchTimes {
  /** How often to see whether the folder has gone or come back. */
  checkMs: number;
  /** Events get lost without an error, so they are only hints. */
  rescanMs: number;
  /** In place of that, once the system has refused to watch some folder. */
  blindRescanMs: number;
}

const USUAL_TIMES: WatchTimes = { checkMs: 2000, rescanMs: 5 * 60_000, blindRescanMs: 15_000 };
// An editor's save is a burst of events. A steady stream must not hold changes back for ever, so this never restarts.
const GATHER_MS = 150;
// A burst this large, such as a checkout, is when the system's queue of events overflows.
const FLOOD_EVENTS = 500;
// Among this many files that come and go in a row, chokidar now and then loses one.
const BURST_EVENTS = 10;

/** A change to a file of rules is one to the whole folder that holds it. */
function subjectOf(relative: string): string {
  const names = relative.split('/');
  return names.at(-1) === IGNORE_FILE ? names.slice(0, -1).join('/') : relative;
}

/** Reports paths that may have changed. The empty path means that anything may have. */
export function watchFolder(
  folder: string,
  onChange: (paths: string[]) => void,
  times = USUAL_TIMES,
  start = watch,
): Watcher {
  const relative = (file: string): string => relativeTo(folder, file);
  const held = new Set<string>();
  let gathering: NodeJS.Timeout | undefined;
  let identity: string | undefined;
  let watcher: FSWatcher | undefined;
  let nextCheck: NodeJS.Timeout | undefined;
  let isClosed = false;
  let burst = { events: 0, lastAt: 0 };
  let isBlind = false;
  let scannedAt = performance.now();

  function flush(): void {
    clearTimeout(gathering);
    gathering = undefined;
    if (held.size > FLOOD_EVENTS) held.add('');
    if (held.has('')) scannedAt = performance.now();
    if (held.size > 0) onChange([...held]);
    held.clear();
  }
  function hint(changed: string): void {
    held.add(subjectOf(changed));
    gathering ??= setTimeout(flush, GATHER_MS);
  }

  function startWatching(): FSWatcher {
    const ignored = (file: string): boolean => isAlwaysIgnored(subjectOf(relative(file)));
    return (
      start(folder, { ignoreInitial: true, followSymlinks: false, ignored })
        // Only its folder's listing tells whether a file was deleted, evicted, or renamed to another case.
        .on('all', (event, file) => {
          if (event !== 'change') burst = { events: burst.events + 1, lastAt: performance.now() };
          hint(relative(event.startsWith('unlink') && file !== folder ? path.dirname(file) : file));
        })
        // Catches what changed between the first scan and the watches being set.
        .on('ready', () => hint(''))
        // Other errors, such as a folder that may not be read, are listed by the scan.
        .on('error', (error) => (isBlind ||= ['ENOSPC', 'EMFILE'].includes(codeOf(error) ?? '')))
    );
  }

  function follow(now: string | undefined): void {
    // Watches stay with the folder that they were set on.
    void watcher?.close();
    identity = now;
    watcher = now ? startWatching() : undefined;
  }

  function rescanIfDue(): void {
    if (performance.now() - burst.lastAt >= times.checkMs) {
      if (burst.events >= BURST_EVENTS) hint('');
      burst.events = 0;
    }
    if (performance.now() - scannedAt > (isBlind ? times.blindRescanMs : times.rescanMs)) hint('');
  }

  async function check(isFirst: boolean): Promise<void> {
    const now = await lookAt(folder);
    if (isClosed) return;
    if (now !== identity) {
      follow(now);
      if (!isFirst) hint('');
    }
    rescanIfDue();
    nextCheck = setTimeout(() => void check(false), times.checkMs);
  }
  void check(true);

  return {
    flush,
    async close() {
      isClosed = true;
      clearTimeout(nextCheck);
      await watcher?.close();
      clearTimeout(gathering);
    },
  };
}
