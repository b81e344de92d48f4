import fs from 'node:fs';
import path from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { explain, FootnoteError, isGone } from '../../../shared/errors';
import { linesOf } from '../../../shared/exclusions';
import { realPathSync } from '../../common/real-path';
import { fileAt, isAlwaysIgnored } from '../base/file-names';
import { foldersAbove, isWithin } from '../base/real-paths';
import { decode } from '../notes/formats/decode';
import type { Preferences } from '../store/preferences';
import { isSilent } from './drive';
import { patternsOf } from './typed-exclusions';

export const IGNORE_FILE = '.footnoteignore';

/** Takes a path relative to the folder, with `/`. */
export type IsIgnored = (relative: string, isFolder: boolean) => boolean;

/** The rules that Footnote stores itself. */
export interface StoredRules {
  /** The list in the settings, which counts from the top of each of `folders`. */
  everywhere: string;
  folders: string[];
  /** By the folder that they belong to. */
  exclusions: Map<string, string>;
  followLinks: boolean;
}

/** The lines of one list, which count from the folder `base`. */
interface RuleSet {
  base: string;
  /** Where the user finds them. */
  source: string;
  rules: Ignore;
}

export function storedRulesOf(preferences: Preferences): StoredRules {
  const { ignore: everywhere, followLinks } = preferences.settings();
  return { everywhere, followLinks, folders: preferences.folders().sort(), exclusions: preferences.exclusions() };
}

export function compile(patterns: string[]): Ignore {
  return ignore({ allowRelativePaths: true }).add(patterns.map((pattern) => pattern.normalize()));
}

export function readIgnoreFile(directory: string): string {
  const file = path.join(directory, IGNORE_FILE);
  try {
    return decode(fs.readFileSync(fileAt('', file)));
  } catch (error) {
    // A folder that cannot be reached shows no notes either.
    if (isGone(error) || !fs.existsSync(file)) return '';
    // Going on without rules that exist would index what the user excluded.
    throw new FootnoteError('unreadable', `${file} cannot be read, so nothing in its folder is: ${explain(error)}`);
  }
}

function realPathOf(file: string): string {
  return fs.existsSync(file) ? realPathSync(file) : file;
}

/**
 * Names the list that leaves a path out, if one does. A list holds for the files below its folder, whichever folder
 * was opened to reach them, and no list can undo another.
 */
export function readRuleSources(
  folder: string,
  { everywhere, folders, exclusions, followLinks }: StoredRules,
): (relative: string, isFolder: boolean) => string | undefined {
  const inForce = new Map<string, RuleSet[]>();
  // Nothing is scanned on a silent drive, and what its files of rules leave out is not in the index.
  const mayUseDisk = !isSilent(folder);
  const patternsIn = (base: string, text: string): string[] =>
    linesOf(text).flatMap((line) => (mayUseDisk ? patternsOf(base, line) : line));

  function ignoreFileOf(directory: string): string {
    try {
      return mayUseDisk ? readIgnoreFile(directory) : '';
    } catch (error) {
      if (isWithin(directory, folder)) throw error;
      // One inner folder must not stop the rest. The scan lists it with the reason.
      return '*';
    }
  }

  function setsOf(base: string): RuleSet[] {
    const lists = [
      { source: path.join(base, IGNORE_FILE), text: ignoreFileOf(base) },
      { source: `the exclusions of ${base}`, text: exclusions.get(base) },
      { source: 'the list in Settings', text: base === folder || folders.includes(base) ? everywhere : '' },
    ];
    return lists.flatMap(({ source, text }) => (text ? { base, source, rules: compile(patternsIn(base, text)) } : []));
  }

  function setsIn(directory: string): RuleSet[] {
    let sets = inForce.get(directory);
    if (!sets) {
      const parent = path.dirname(directory);
      sets = [...(parent === directory ? [] : setsIn(parent)), ...setsOf(directory)];
      inForce.set(directory, sets);
    }
    return sets;
  }

  function sourceFor(file: string, isFolder: boolean): string | undefined {
    return setsIn(path.dirname(file)).find(({ base, rules }) => {
      const below = file.slice(base.length).replaceAll(path.sep, '/').replace(/^\//, '');
      return below !== '' && rules.ignores(below.normalize() + (isFolder ? '/' : ''));
    })?.source;
  }

  // A list that holds for the whole folder and cannot be read fails now, not in the middle of a scan.
  setsIn(folder);
  return (relative, isFolder) => {
    const file = path.join(folder, relative);
    return sourceFor(file, isFolder) ?? (followLinks && mayUseDisk ? sourceFor(realPathOf(file), isFolder) : undefined);
  };
}

export function readIgnoreRules(folder: string, stored: StoredRules): IsIgnored {
  const sourceOf = readRuleSources(folder, stored);
  return (relative, isFolder) => isAlwaysIgnored(relative) || sourceOf(relative, isFolder) !== undefined;
}

/** Changes when the rules do where no watcher sees it: in another process, or above the folder. */
export function stampOfRules(folder: string, { everywhere, folders, exclusions }: StoredRules): string {
  const files = (isSilent(folder) ? [] : foldersAbove(folder)).map((above) => path.join(above, IGNORE_FILE));
  const changedAt = files.map((file) => fs.existsSync(file) && fs.statSync(file).ctimeMs);
  return JSON.stringify([everywhere, everywhere && folders, [...exclusions], changedAt]);
}
