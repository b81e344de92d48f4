import fs from 'node:fs';
import path from 'node:path';
import ignore from 'ignore';
import { codeOf } from '../../../shared/errors';
import { decode } from '../formats/decode';

export const IGNORE_FILE = '.footnoteignore';

/** Takes a path relative to the folder, with `/`. */
export type IsIgnored = (relative: string, isFolder: boolean) => boolean;

/** Hidden files and folders, and installed packages. No rule can bring these back. */
export function isAlwaysIgnored(relative: string): boolean {
  return /(?:^|\/)(?:\.|node_modules(?:\/|$))/.test(relative);
}

export function readIgnoreRules(folder: string): IsIgnored {
  const rules = ignore({ allowRelativePaths: true });
  try {
    rules.add(decode(fs.readFileSync(path.join(folder, IGNORE_FILE))));
  } catch (error) {
    // Going on without rules that exist would index what the user excluded.
    if (codeOf(error) !== 'ENOENT') throw new Error(`${IGNORE_FILE} could not be read.`);
  }
  return (relative, isFolder) => isAlwaysIgnored(relative) || rules.ignores(isFolder ? `${relative}/` : relative);
}
