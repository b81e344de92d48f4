import fs from 'node:fs';
import path from 'node:path';
import ignore from 'ignore';
import { FootnoteError, isGone, messageOf } from '../../../shared/errors';
import { decode } from '../formats/decode';

export const IGNORE_FILE = '.footnoteignore';

/** Takes a path relative to the folder, with `/`. */
export type IsIgnored = (relative: string, isFolder: boolean) => boolean;

const HIDDEN = /(?:^|\/)(?:\.|node_modules(?:\/|$))/;
// Word's lock files, and the copies that Logseq keeps. Other backups, such as a.md~ or a.bak, have no note's extension.
const BACKUP = /(?:^|\/)(?:~\$|logseq\/(?:bak|version-files)(?:\/|$))|\.(?:bak|backup|orig)\.\w+$/;

/** No rule can bring these back. */
export function isAlwaysIgnored(relative: string): boolean {
  return HIDDEN.test(relative) || BACKUP.test(relative);
}

function readIgnoreFile(folder: string): string {
  try {
    return decode(fs.readFileSync(path.join(folder, IGNORE_FILE)));
  } catch (error) {
    if (isGone(error)) return '';
    // Going on without rules that exist would index what the user excluded.
    throw new FootnoteError(
      'unreadable',
      `Indexing has stopped, because ${IGNORE_FILE} cannot be read: ${messageOf(error)}`,
    );
  }
}

/** The rules of the folder's own file and of the settings. No set can undo another. */
export function readIgnoreRules(folder: string, fromSettings: string[]): IsIgnored {
  const sets = [readIgnoreFile(folder), ...fromSettings].map((text) =>
    ignore({ allowRelativePaths: true }).add(text.normalize().split(/\r\n|[\r\n]/)),
  );
  return (relative, isFolder) =>
    isAlwaysIgnored(relative) || sets.some((rules) => rules.ignores(relative.normalize() + (isFolder ? '/' : '')));
}
