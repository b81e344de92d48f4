import fs from 'node:fs';
import path from 'node:path';
import type { Library } from '../library';

export interface Scope {
  within: string[];
  /** For each path that cannot be searched, why not. */
  faults: string[];
}

/** Gives a test of whether a note or folder is on the disk. In a folder that is offline, all count as there. */
export function presenceTest(library: Library): (entry: string) => boolean {
  const { folder } = library.state();
  return (entry) => fs.existsSync(path.join(folder, entry)) || library.stale([entry]).length === 0;
}

/** The notes and folders under the paths that they have now. */
export function followScope(library: Library, within: string[]): string[] {
  return [...new Set(within.map((entry) => library.index.moves.follow(entry)))];
}

/** Follows the scope, and finds what in it is gone or excluded. That stays in it, since no scope means all notes. */
export async function checkScope(library: Library, within: string[]): Promise<Scope> {
  if (within.length === 0) return { within, faults: [] };
  const isThere = presenceTest(library);
  // The index may not have seen a rename yet.
  if (!followScope(library, within).every(isThere)) await library.catchUp(['']);

  const isIgnored = library.ignoreRules();
  function faultsOf(entry: string): string[] {
    const bare = entry.replace(/^\.\/|\/+$/g, '');
    if (bare === '') return [];
    if (isIgnored(bare, entry.endsWith('/'))) return [`“${bare}” is excluded, so it was not searched.`];
    if (isThere(entry)) return [];
    return [`“${bare}” has been deleted, or moved where Footnote does not look, so it was not searched.`];
  }
  const followed = followScope(library, within);
  return { within: followed, faults: followed.flatMap(faultsOf) };
}
