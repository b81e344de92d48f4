import path from 'node:path';
import { watch } from 'chokidar';
import { IGNORE_FILE, isAlwaysIgnored } from './ignore-rules';

export interface Watcher {
  /** Reports held-back changes now. */
  flush(): void;
  close(): Promise<void>;
}

// An editor's save is a burst of events. A steady stream must not hold changes back for ever, so this never restarts.
const GATHER_MS = 150;
// Events get lost without an error, so they are only hints.
const RESCAN_MS = 5 * 60_000;

/** Reports paths that may have changed. The empty path means that anything may have. */
export function watchFolder(folder: string, onChange: (paths: string[]) => void): Watcher {
  const relative = (file: string): string => path.relative(folder, file).split(path.sep).join('/');
  const held = new Set<string>();
  let gathering: NodeJS.Timeout | undefined;

  function flush(): void {
    clearTimeout(gathering);
    gathering = undefined;
    if (held.size > 0) onChange([...held]);
    held.clear();
  }
  function hint(changed: string): void {
    held.add(changed === IGNORE_FILE ? '' : changed);
    gathering ??= setTimeout(flush, GATHER_MS);
  }

  const watcher = watch(folder, {
    ignoreInitial: true,
    followSymlinks: false,
    ignored: (file) => relative(file) !== IGNORE_FILE && isAlwaysIgnored(relative(file)),
  })
    .on('all', (_event, file) => hint(relative(file)))
    // Catches what changed between the first scan and the watches being set.
    .on('ready', () => hint(''))
    .on('error', () => hint(''));
  const rescans = setInterval(() => hint(''), RESCAN_MS);

  return {
    flush,
    async close() {
      clearInterval(rescans);
      await watcher.close();
      clearTimeout(gathering);
    },
  };
}
