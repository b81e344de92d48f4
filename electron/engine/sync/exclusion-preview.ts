import path from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import { linesOf, type ExclusionPreview, type LineEffect } from '../../../shared/exclusions';
import { formatOf } from '../../../shared/formats';
import { isAlwaysIgnored } from '../base/file-names';
import { compile, readRuleSources, type StoredRules } from './ignore-rules';
import { scan } from './scan';
import { patternsOf, readExclusion, toStoredExclusions } from './typed-exclusions';

// A preview is asked for as the user types, and a scan of a large folder takes a while.
const LISTING_LASTS_MS = 5000;

/** Gives a function that lists a folder's notes, the excluded ones too. It reads their names only. */
export function createNoteLister(): (folder: string, followLinks: boolean) => Promise<string[]> {
  const listings = new Map<string, Promise<string[]>>();
  async function list(folder: string, followLinks: boolean): Promise<string[]> {
    try {
      const found = await scan(folder, '', { isIgnored: isAlwaysIgnored, followLinks });
      return found.filter((file) => !file.problem && formatOf(file.path)).map((file) => file.path);
    } finally {
      setTimeout(() => listings.delete(folder), LISTING_LASTS_MS).unref();
    }
  }
  return (folder, followLinks) => {
    const listing = listings.get(folder) ?? list(folder, followLinks);
    listings.set(folder, listing);
    return listing;
  };
}

function countMatches(patterns: string[], notes: string[]): number {
  const rules = compile(patterns);
  return notes.filter((note) => rules.ignores(note.normalize())).length;
}

/** What each line does to a folder's notes. `stored` is the same list as it would be saved. */
export async function effectsOf(
  folder: string,
  notes: string[],
  { typed, stored }: { typed: string; stored: string },
  signal: AbortSignal,
): Promise<LineEffect[]> {
  const storedLines = linesOf(stored);
  const effects: LineEffect[] = [];
  const earlier: string[] = [];
  for (const [i, line] of linesOf(typed).entries()) {
    await breathe(undefined, { signal });
    const storedLine = storedLines[i] ?? line;
    const patterns = patternsOf(folder, storedLine);
    if (/^(?:#|\s*$)/.test(storedLine)) {
      effects.push({ line, kind: 'comment', notes: 0 });
    } else if (storedLine.startsWith('!')) {
      const back = countMatches(earlier, notes) - countMatches([...earlier, storedLine], notes);
      effects.push({ line, kind: 'brings-back', notes: back });
    } else {
      const exclusion = readExclusion(folder, storedLine);
      const count = countMatches(patterns, notes);
      const kind = exclusion.isOutside && count === 0 ? 'outside' : 'leaves-out';
      effects.push({ line, kind, notes: count, path: exclusion.path });
    }
    earlier.push(...patterns);
  }
  return effects;
}

/** What a folder's exclusions would do if they were saved as typed. */
export async function previewExclusions(
  folder: string,
  notes: string[],
  { typed, rules }: { typed: string; rules: StoredRules },
  signal: AbortSignal,
): Promise<ExclusionPreview> {
  const stored = toStoredExclusions(folder, typed, rules.exclusions.get(folder) ?? '');
  const sourcesWith = (own: string): ReturnType<typeof readRuleSources> =>
    readRuleSources(folder, { ...rules, exclusions: new Map([...rules.exclusions, [folder, own]]) });
  const sourceOf = sourcesWith(stored);
  const leftOut = notes.filter((note) => sourceOf(note, false));
  const otherSourceOf = sourcesWith('');
  const bySource = Map.groupBy(leftOut, (note) => otherSourceOf(note, false));
  const others = [...bySource].flatMap(([source, its]) =>
    source ? { source: source.replace(path.join(folder, path.sep), ''), notes: its.length } : [],
  );
  return { lines: await effectsOf(folder, notes, { typed, stored }, signal), leftOut, others };
}

/** One list's effects in several folders, as one. */
export function addUp(perFolder: LineEffect[][]): LineEffect[] {
  return (perFolder[0] ?? []).map((first, i) => {
    const effects = perFolder.flatMap((lines) => lines[i] ?? []);
    const { line, kind } = effects.find((effect) => effect.kind !== 'outside') ?? first;
    return { line, kind, notes: effects.reduce((sum, { notes }) => sum + notes, 0) };
  });
}
