// A call to a dead network share may never return. So the drive is asked off the engine's thread first, and code that
// would block keeps away from a folder whose drive is silent.
import fs from 'node:fs';

// Five seconds. Ticks are counted, so that time in which the engine itself was busy does not count against the drive.
const TICK_MS = 250;
const PATIENCE_TICKS = 20;

// These are facts about the process: a call that hangs holds one of the four threads that all its file work shares.
const looks = new Map<string, Promise<string | undefined>>();
const silent = new Set<string>();

/** Tells a folder from another of the same name, such as the empty one that a drive is mounted over. */
export function identityIn({ dev, ino, birthtimeMs }: fs.Stats): string {
  return `${dev}:${ino}:${birthtimeMs}`;
}

async function ask(folder: string): Promise<string> {
  const identity = identityIn(await fs.promises.stat(folder));
  // The system may answer that from memory. Opening the folder reaches the server.
  await (await fs.promises.opendir(folder)).close();
  return identity;
}

function startLook(folder: string): Promise<string | undefined> {
  const { promise, resolve } = Promise.withResolvers<string | undefined>();
  let ticks = 0;
  const clock = setInterval(() => {
    if (++ticks < PATIENCE_TICKS) return;
    clearInterval(clock);
    silent.add(folder);
    resolve(undefined);
  }, TICK_MS);
  function end(identity?: string): void {
    clearInterval(clock);
    silent.delete(folder);
    looks.delete(folder);
    resolve(identity);
  }
  ask(folder).then(end, () => end());
  return promise;
}

/** The folder's identity, or nothing if it cannot be opened in time. A folder has one look under way at most. */
export function lookAt(folder: string): Promise<string | undefined> {
  const look = looks.get(folder) ?? startLook(folder);
  looks.set(folder, look);
  return look;
}

/** Whether the last look at the folder is overdue. */
export function isSilent(folder: string): boolean {
  return silent.has(folder);
}
