import fs from 'node:fs';
import path from 'node:path';
import { isSilent } from '../../sync/drive';
import type { OpenFolder } from '../open-folder';

export interface Scope {
  within: string[];
  /** For each path that cannot be searched, why not. */
  faults: string[];
}

/** Gives a test of whether a note or folder is on the disk. In a folder that is offline, all count as there. */
export function presenceTest(opened: OpenFolder): (entry: string) => boolean {
  const { folder } = opened.state();
  return (entry) =>
    isSilent(folder) || fs.existsSync(path.join(folder, entry)) || opened.sync.stale([entry]).length === 0;
}

/** The notes and folders under the paths that they have now. */
export function followScope(opened: OpenFolder, within: string[]): string[] {
  return [...new Set(within.map((entry) => opened.index.moves.follow(entry)))];
}

/** Follows the scope, and finds what in it is gone or excluded. That stays in it, since no scope means all notes. */
export async function checkScope(opened: OpenFolder, within: string[]): Promise<Scope> {
  if (within.length === 0) return { within, faults: [] };
  const isThere = presenceTest(opened);
  // The index may not have seen a rename yet.
  if (!followScope(opened, within).every(isThere)) await opened.sync.catchUp(['']);

  const isIgnored = opened.sync.ignoreRules();
  function faultsOf(entry: string): string[] {
    const bare = entry.replace(/^\.\/|\/+$/g, '');
    if (bare === '') return [];
    if (isIgnored(bare, entry.endsWith('/'))) return [`“${bare}” is excluded, so it was not searched.`];
    if (isThere(entry)) return [];
    return [`“${bare}” has been deleted, or moved where Footnote does not look, so it was not searched.`];
  }
  const followed = followScope(opened, within);
  return { within: followed, faults: followed.flatMap(faultsOf) };
}
