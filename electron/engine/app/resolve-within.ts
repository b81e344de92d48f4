// Turns the paths that a person or a program gives for `--within` into those that the index uses.
import fs from 'node:fs';
import path from 'node:path';
import { FootnoteError } from '../../../shared/errors';
import { realPathSync } from '../../common/real-path';
import { foldedPath, isWithin, readingsOf, relativeTo } from '../base/real-paths';
import type { OpenFolder } from './open-folder';
import type { AskedFolders } from './several-folders';

/** The places in the folder that the typed path may mean. The empty path is the folder itself. */
function placesIn(folder: string, typed: string): string[] {
  const files = readingsOf(typed).flatMap((reading) => {
    const file = path.resolve(folder, reading);
    if (isWithin(folder, file)) return file;
    // An absolute path may reach the folder through a link, and "/Work" may count from the folder's top.
    return [fs.existsSync(file) ? realPathSync(file) : file, path.join(folder, reading)];
  });
  return files.filter((file) => isWithin(folder, file)).map((file) => relativeTo(folder, file));
}

function matchesIn({ sync, index: { notes } }: OpenFolder, typed: string): string[] {
  const places = placesIn(sync.folder, typed);
  const known = [...notes.paths(), ...notes.folders()];
  const exact = places.find((place) => place === '' || known.includes(place));
  if (exact !== undefined) return [exact];
  const wanted = places.map(foldedPath);
  const alike = known.filter((entry) => wanted.includes(foldedPath(entry)));
  // It may be among the notes that are still to be read.
  return alike.length === 0 && sync.isReading() ? places.slice(0, 1) : alike;
}

/** Fails for a path under which none of the folders has a note, since "not in your notes" would then mislead. */
export function resolveWithin(opened: AskedFolders, within: string[]): string[] {
  return within.flatMap((typed) => {
    const matches = opened.flatMap((open) => matchesIn(open, typed));
    if (matches.length > 0) return [...new Set(matches)];
    const advice = 'Check its spelling, and that it is not excluded or skipped.';
    throw new FootnoteError('not-found', `There is no note at or under “${typed}” to keep to. ${advice}`);
  });
}
