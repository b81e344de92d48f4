import fs from 'node:fs';
import path from 'node:path';
import { counted } from '../../../shared/describe-work';
import { FootnoteError } from '../../../shared/errors';
import { patternFor } from '../../../shared/exclusions';
import { fileAt, isAlwaysIgnored } from '../base/file-names';
import { movedPath } from '../base/real-paths';
import { copyDatabase } from '../store/database';
import { indexBaseOf, type NoteIndex } from '../store/note-index';
import { readRuleSources, type StoredRules } from '../sync/ignore-rules';
import { offlineReason } from '../sync/presence';
import { scan } from '../sync/scan';

// Notes may have been renamed or deleted since the move, but a folder with fewer of them than this is another one.
const SAME_FOLDER_SHARE = 0.5;

/** Refuses unless the folder has left its place and the other holds its notes. A wrong one would empty the index. */
export function checkMoved(from: string, to: string, index: NoteIndex): void {
  if (!offlineReason(from, index))
    throw new FootnoteError('bad-request', `${from} is still there, so it does not need locating.`);
  const notes = index.notes.paths();
  const absent = notes.filter((note) => !fs.existsSync(fileAt(to, note)));
  const found = notes.length - absent.length;
  if (found >= notes.length * SAME_FOLDER_SHARE) return;
  throw new FootnoteError(
    'bad-request',
    `${to} does not seem to be ${path.basename(from)}: it has ${found} of its ${counted(notes.length, 'note')}. ` +
      `Choose the folder that holds ${absent[0]}. Nothing was changed.`,
  );
}

/** Patterns for what was left out only by rules that name the old place, such as those of the folder above it. */
export async function exclusionsLeftBehind(from: string, to: string, rules: StoredRules): Promise<string[]> {
  const before = readRuleSources(from, rules);
  const moved = [...rules.exclusions].map(([folder, text]): [string, string] => [movedPath(folder, from, to), text]);
  const after = readRuleSources(to, { ...rules, exclusions: new Map(moved) });
  const patterns: string[] = [];
  function isIgnored(relative: string, isFolder: boolean): boolean {
    if (isAlwaysIgnored(relative) || after(relative, isFolder)) return true;
    if (!before(relative, isFolder)) return false;
    patterns.push(patternFor(relative));
    return true;
  }
  await scan(to, '', { isIgnored, followLinks: rules.followLinks });
  return patterns;
}

/** A copy, so that a failure or a crash before the move is recorded loses nothing. An index that is there already stays. */
export async function copyIndex(dataFolder: string, from: string, to: string): Promise<void> {
  for (const ending of ['sqlite', 'ocr']) {
    const source = `${indexBaseOf(dataFolder, from)}.${ending}`;
    const target = `${indexBaseOf(dataFolder, to)}.${ending}`;
    if (fs.existsSync(source) && !fs.existsSync(target)) await copyDatabase(source, target);
  }
}
