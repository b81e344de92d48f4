import type { Library } from './library';

/**
 * Does the work on the index, and again if any note that it drew on has changed on disk.
 * `stale` is the notes that even then could not be read again in time.
 */
export async function freshly<T>(
  library: Library,
  work: (isAgain: boolean) => T | Promise<T>,
  pathsOf: (result: T) => string[],
): Promise<{ result: T; stale: Set<string> }> {
  const staleIn = (result: T): string[] => library.stale([...new Set(pathsOf(result))]);
  const first = await work(false);
  const changed = staleIn(first);
  if (changed.length === 0) return { result: first, stale: new Set() };
  await library.catchUp(changed);
  const result = await work(true);
  return { result, stale: new Set(staleIn(result)) };
}
