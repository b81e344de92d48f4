import fs from 'node:fs';
import path from 'node:path';
import { explain, isGone } from '../../../shared/errors';
import { realPathSync } from '../../common/real-path';
import { fileAt, isAlwaysIgnored, nameFromBytes } from '../base/file-names';
import { isWithin, relativeTo } from '../base/real-paths';
import { stampOf } from './cloud';
import { IGNORE_FILE, readIgnoreFile, type IsIgnored } from './ignore-rules';

export interface Found {
  path: string;
  stamp: string;
  size: number;
  modifiedAt: number;
  changedAt: number;
  /** Why it will not be read. */
  problem?: string;
}

export interface ScanRules {
  isIgnored: IsIgnored;
  followLinks: boolean;
}

/** No file has this stamp, so one that is given it is read again at the next scan. */
export const TRY_AGAIN = '';
const MAX_DEPTH = 64;
const MAX_FILES = 500_000;
// What iCloud before macOS 14 leaves in place of a file that it has moved off the disk.
const PLACEHOLDER = /^\.(.+)\.icloud$/;

/** The files at a path of the folder and below it. The empty path means all. */
export async function scan(folder: string, scope: string, { isIgnored, followLinks }: ScanRules): Promise<Found[]> {
  const found: Found[] = [];
  const refuse = (relative: string, problem: string): void =>
    void found.push({ path: relative, stamp: problem, size: 0, modifiedAt: 0, changedAt: 0, problem });

  /** `trail` is the real paths that led here, none of which a link may lead back into. */
  async function visitLink(relative: string, trail: string[]): Promise<void> {
    const file = fileAt(folder, relative);
    const stats = fs.existsSync(file) ? fs.statSync(file) : undefined;
    if (isIgnored(relative, stats?.isDirectory() ?? false)) return;
    if (!stats) return refuse(relative, 'It is a link to something that is not there.');
    const target = realPathSync(file);
    const home = trail.find((real) => isWithin(real, target));
    // Its notes are found where they are, unless that is a hidden store such as git-annex keeps.
    if (home && !(stats.isFile() && isAlwaysIgnored(relativeTo(home, target)))) return;
    if (home) return visit(relative, trail, stats);
    if (!followLinks)
      return refuse(relative, 'It is a link that leaves the folder. Settings can allow following such links.');
    if (trail.some((real) => isWithin(target, real)))
      return refuse(relative, 'It is a link to a folder that holds this one.');
    return visit(relative, [...trail, target], stats);
  }

  async function visitFolder(relative: string, trail: string[]): Promise<void> {
    if (relative.split('/').length > MAX_DEPTH)
      return refuse(relative, `It is over the limit of ${MAX_DEPTH} folders deep.`);
    const names = (await fs.promises.readdir(fileAt(folder, relative), 'buffer')).map(nameFromBytes).sort();
    // Rules that cannot be read leave the whole folder out. This throws then, so that the folder is listed.
    if (names.includes(IGNORE_FILE)) readIgnoreFile(path.join(folder, relative));
    for (const name of names) {
      if (found.length >= MAX_FILES)
        return refuse(relative || '.', `Some of it is past the limit of ${MAX_FILES} files.`);
      const evicted = PLACEHOLDER.exec(name)?.[1];
      const child = path.posix.join(relative, evicted ?? name);
      if (!evicted) await visit(child, trail);
      else if (!isIgnored(child, false) && !names.includes(evicted)) {
        refuse(child, 'It is in iCloud, not on this disk. It will be read once it is downloaded.');
      }
    }
  }

  async function visit(relative: string, trail: string[], ofTarget?: fs.Stats): Promise<void> {
    try {
      const stats = ofTarget ?? fs.lstatSync(fileAt(folder, relative));
      if (stats.isSymbolicLink()) return await visitLink(relative, trail);
      const isFolder = stats.isDirectory();
      // A pipe, socket or device holds nothing to read.
      if (!(isFolder || stats.isFile()) || (relative !== '' && isIgnored(relative, isFolder))) return;
      if (isFolder) return await visitFolder(relative, trail);
      found.push({
        path: relative,
        stamp: stampOf(stats),
        size: stats.size,
        modifiedAt: stats.mtimeMs,
        changedAt: stats.ctimeMs,
      });
    } catch (error) {
      if (relative === '') throw error;
      if (!isGone(error) && !isIgnored(relative, true)) refuse(relative, `It could not be opened: ${explain(error)}`);
    }
  }

  await visit(scope, [folder]);
  return found;
}

/** The path to scan for a change at this one. A scan must not start below a link, where it would not see the link. */
export function scopeFor(folder: string, changed: string): string {
  // An event garbles a name that is not UTF-8.
  if (changed.includes('\ufffd')) return '';
  const parts = changed.split('/');
  for (let depth = 1; depth < parts.length; depth++) {
    const above = parts.slice(0, depth).join('/');
    try {
      if (!fs.lstatSync(fileAt(folder, above)).isDirectory()) return above;
    } catch {
      return above;
    }
  }
  return changed;
}

/** Whether the file is still as it was when it got this stamp. */
export function hasStamp(folder: string, relative: string, stamp: string | undefined): boolean {
  try {
    return stampOf(fs.statSync(fileAt(folder, relative))) === stamp;
  } catch {
    return false;
  }
}
