import fs from 'node:fs';
import path from 'node:path';
import { FootnoteError, messageOf } from '../../../shared/errors';
import { openLibrary, type Library, type LibraryOptions } from './library';
import { isGone } from './scan';

export interface Libraries {
  /** Takes a real path. The folder may be offline. */
  open(folder: string): void;
  /** Only folders that were opened can be reached. */
  get(folder: string): Library;
  all(): Library[];
}

/** The real path of a folder that the user named. */
export function resolveFolder(given: string): string {
  try {
    const folder = fs.realpathSync.native(path.resolve(given));
    if (fs.statSync(folder).isDirectory()) return folder;
  } catch (error) {
    const cause = isGone(error) ? 'there is no such folder' : messageOf(error);
    throw new FootnoteError('not-found', `Cannot open ${given}: ${cause}.`);
  }
  throw new FootnoteError('bad-request', `Cannot open ${given}: it is a file, not a folder.`);
}

export function createLibraries(options: Omit<LibraryOptions, 'folder'>): Libraries {
  const libraries = new Map<string, Library>();
  return {
    open(folder) {
      if (!libraries.has(folder)) libraries.set(folder, openLibrary({ ...options, folder }));
    },
    get(folder) {
      const library = libraries.get(folder);
      if (!library) throw new FootnoteError('not-found', `${folder} is not one of your folders.`);
      return library;
    },
    all: () => [...libraries.values()],
  };
}
