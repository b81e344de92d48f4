import type { StoredPassage } from '../store/passage-store';
import type { Library } from '../app/library';

/**
 * Does the work on the index, and again if any note that it drew on is stale.
 * `stale` is the notes that even then could not be read again in time.
 */
export async function freshly<T>(
  library: Library,
  work: (isAgain: boolean) => T | Promise<T>,
  staleIn: (result: T) => string[],
): Promise<{ result: T; stale: Set<string> }> {
  const first = await work(false);
  const changed = staleIn(first);
  if (changed.length === 0) return { result: first, stale: new Set() };
  await library.catchUp(changed);
  const result = await work(true);
  return { result, stale: new Set(staleIn(result)) };
}

/** The notes of these passages that have changed on disk, or were read again while the passages were being ranked. */
export function staleAmong(library: Library, held: StoredPassage[]): string[] {
  const { passages, notes } = library.index;
  const kept = new Set(passages.byIds(held.map(({ id }) => id)).map(({ id }) => id));
  const replaced = held.filter(
    ({ id, path, start, text }) => !kept.has(id) && !notes.text(path)?.startsWith(text, start),
  );
  return [...new Set([...replaced.map(({ path }) => path), ...library.stale(held.map(({ path }) => path))])];
}
