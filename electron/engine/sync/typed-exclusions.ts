import fs from 'node:fs';
import path from 'node:path';
import { linesOf, patternFor } from '../../../shared/exclusions';
import { realPathSync } from '../../common/real-path';
import { isAlwaysIgnored } from '../base/file-names';
import { foldedPath, isWithin, plainPath, readingsOf, relativeTo } from '../base/real-paths';

/** What a line that the user typed means for a folder. */
export interface Exclusion {
  /** In gitignore syntax. */
  pattern: string;
  /** The note or folder that it names, if there is one. */
  path?: string;
  isOutside?: boolean;
}

interface Place {
  file: string;
  exists: boolean;
}

// No gitignore pattern that starts like this matches anything, so the line can only be a path.
const ONLY_A_PATH = /^(?:\.{1,2}[\\/]|~[\\/]|[a-z]:[\\/]|\\\\\w|file:)/i;

/** The entry of that name, in whichever letter case it has, and where it leads. */
function entryIn(directory: string, name: string): { file: string; target: string } | undefined {
  try {
    const isExact = fs.existsSync(path.join(directory, name));
    const found = isExact ? name : fs.readdirSync(directory).find((entry) => foldedPath(entry) === foldedPath(name));
    if (found === undefined) return undefined;
    const file = path.join(directory, found);
    return { file, target: realPathSync(file) };
  } catch {
    // What cannot be opened has no notes in the index either.
    return undefined;
  }
}

/** Follows a path to where a scan of the folder finds its notes. */
function follow(folder: string, typed: string): Place {
  const absolute = path.resolve(folder, typed);
  const start = isWithin(folder, absolute) ? folder : path.parse(absolute).root;
  const names = path.relative(start, absolute).split(path.sep).filter(Boolean);
  let file = start;
  for (const [i, name] of names.entries()) {
    const entry = entryIn(file, name);
    if (!entry) return { file: path.join(file, ...names.slice(i)), exists: false };
    // What a link brings in from elsewhere, or from a hidden store, is indexed under the link's name.
    const isScanned = isWithin(folder, entry.target) && !isAlwaysIgnored(relativeTo(folder, entry.target));
    file = isWithin(folder, entry.file) && !isScanned ? entry.file : entry.target;
  }
  return { file, exists: true };
}

/** A line that names a real note or folder means that one. Any other is gitignore syntax. */
export function readExclusion(folder: string, line: string): Exclusion {
  if (line.trim() === '') return { pattern: line };
  const isInside = ({ file }: Place): boolean => file !== folder && isWithin(folder, file);
  // In gitignore syntax, a slash at the start means the top of the folder.
  const readings = readingsOf(line).flatMap((typed) => (typed.startsWith('/') ? [`.${typed}`, typed] : [typed]));
  const places = readings.map((typed) => follow(folder, typed));

  const real = places.find((place) => place.exists && isInside(place));
  if (real) {
    const relative = relativeTo(folder, real.file);
    const pattern = patternFor(relative);
    // A bare name matches at any depth, and has to go on doing so.
    const isPatternAlready =
      !/^[#!]/.test(line) && foldedPath(line.replace(/^\/?(.*?)\/?$/, '/$1')) === foldedPath(pattern);
    return { pattern: isPatternAlready ? line : pattern, path: relative };
  }

  const plain = plainPath(line);
  if (!ONLY_A_PATH.test(plain) && !path.isAbsolute(plain)) {
    const wasQuoted = plain !== line.trim();
    return { pattern: wasQuoted ? plain.replace(/^[#!]/, '\\$&') : line };
  }
  // It may hold wildcards, or name something that is yet to be made.
  const place = follow(folder, plain.replaceAll('\\', '/'));
  const isOtherDrive = /^[a-z]:/i.test(plain) && !path.isAbsolute(plain);
  if (isInside(place) && !isOtherDrive) return { pattern: `/${relativeTo(folder, place.file)}` };
  const startsAtRoot = follow(folder, `/${plain.split('/')[1] ?? ''}`).exists;
  return { pattern: line, isOutside: ONLY_A_PATH.test(plain) || startsAtRoot };
}

/** The list as it is stored: each new line in gitignore syntax, and those that were there as they were. */
export function toStoredExclusions(folder: string, typed: string, stored: string): string {
  const kept = new Set(linesOf(stored));
  return linesOf(typed)
    .map((line) => (kept.has(line) ? line : readExclusion(folder, line).pattern))
    .join('\n');
}

/** The patterns that a stored line stands for: itself, and the path that it names if gitignore would miss that. */
export function patternsOf(folder: string, line: string): string[] {
  // This runs for each search, so the disk is not asked about a line that can mean only one thing.
  const isPlainPattern = /^[#!]/.test(line) || !/[/\\["'`“‘]/.test(line);
  return isPlainPattern ? [line] : [...new Set([line, readExclusion(folder, line).pattern])];
}
