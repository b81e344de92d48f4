import type { NoteIndex } from '../store/note-index';
import type { StoredPassage } from '../store/passage-store';
import type { FolderSync } from './folder-sync';

/**
 * Does the work on the index, and again if any note that it drew on is stale.
 * `stale` is the notes that even then could not be read again in time.
 */
export async function freshly<T>(
  sync: FolderSync,
  work: () => T | Promise<T>,
  staleIn: (result: T) => string[],
): Promise<{ result: T; stale: Set<string> }> {
  const first = await work();
  const changed = staleIn(first);
  if (changed.length === 0) return { result: first, stale: new Set() };
  await sync.catchUp(changed);
  const result = await work();
  return { result, stale: new Set(staleIn(result)) };
}

/** The notes of these passages that have changed on disk, or were read again while the passages were being ranked. */
export function staleAmong({ passages, notes }: NoteIndex, sync: FolderSync, held: StoredPassage[]): string[] {
  const kept = new Set(passages.byIds(held.map(({ id }) => id)).map(({ id }) => id));
  const replaced = held.filter(
    ({ id, path, start, text }) => !kept.has(id) && !notes.text(path)?.startsWith(text, start),
  );
  return [...new Set([...replaced.map(({ path }) => path), ...sync.stale(held.map(({ path }) => path))])];
}
