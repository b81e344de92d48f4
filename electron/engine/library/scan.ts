import fs from 'node:fs';
import path from 'node:path';
import { codeOf, messageOf } from '../../../shared/errors';
import { formatOf } from '../formats/registry';
import type { IsIgnored } from './ignore-rules';

export interface Found {
  path: string;
  stamp: string;
  modifiedAt: number;
  /** Why it will not be read. */
  problem?: string;
}

const MAX_DEPTH = 64;

/** The change time catches an edit that kept the size and put the modification time back. */
function stampOf({ size, mtimeMs, ctimeMs }: fs.Stats): string {
  return `${size}:${mtimeMs}:${ctimeMs}`;
}

export function isGone(error: unknown): boolean {
  return ['ENOENT', 'ENOTDIR'].includes(codeOf(error) ?? '');
}

/** The notes at a path of the folder and below it. The empty path means all. */
export async function scan(folder: string, scope: string, isIgnored: IsIgnored): Promise<Found[]> {
  const found: Found[] = [];
  const refuse = (relative: string, problem: string): void =>
    void found.push({ path: relative, stamp: problem, modifiedAt: 0, problem });

  async function visit(relative: string): Promise<void> {
    const file = path.join(folder, relative);
    try {
      const stats = fs.lstatSync(file);
      if (relative !== '' && isIgnored(relative, stats.isDirectory())) return;
      if (stats.isSymbolicLink()) return refuse(relative, 'It is a link, and links are not followed.');
      if (stats.isFile() && formatOf(relative)) {
        found.push({ path: relative, stamp: stampOf(stats), modifiedAt: stats.mtimeMs });
      }
      if (!stats.isDirectory()) return;
      if (relative.split('/').length > MAX_DEPTH) return refuse(relative, `It is over ${MAX_DEPTH} folders deep.`);
      for (const entry of await fs.promises.readdir(file, { withFileTypes: true })) {
        if (!entry.isFile() || formatOf(entry.name)) await visit(path.posix.join(relative, entry.name));
      }
    } catch (error) {
      if (relative === '') throw error;
      if (!isGone(error)) refuse(relative, `It could not be opened: ${messageOf(error)}`);
    }
  }

  await visit(scope);
  return found;
}

/** Whether the file is still as it was when it got this stamp. */
export function hasStamp(folder: string, relative: string, stamp: string | undefined): boolean {
  try {
    return stampOf(fs.lstatSync(path.join(folder, relative))) === stamp;
  } catch {
    return false;
  }
}
