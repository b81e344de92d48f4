import fs from 'node:fs';
import path from 'node:path';
import { explain, faultOf, FootnoteError, isGone, toFootnoteError } from '../../../shared/errors';
import { openLibrary, type Library, type LibraryOptions } from './library';
import { plainPath, readingsOf } from '../sync/real-paths';

export interface Libraries {
  /** Takes a real path. The folder may be offline. */
  open(folder: string): void;
  /** Only folders that were opened can be reached. */
  get(folder: string): Library;
  /** Does the work on a folder's library. If its index proves damaged, that is rebuilt and the work done again. */
  with<T>(folder: string, work: (library: Library) => T | Promise<T>): Promise<T>;
  /** Closes it and deletes its index. */
  forget(folder: string): Promise<void>;
  all(): Library[];
  /** Resolves when no index is being replaced or deleted. */
  steady(): Promise<unknown>;
}

/** The real path of a folder that the user named. */
export function resolveFolder(given: string): string {
  try {
    const meant = readingsOf(given).find((reading) => fs.existsSync(reading)) ?? plainPath(given);
    // An empty path would mean the working folder.
    const folder = fs.realpathSync.native(meant === '' ? given : path.resolve(meant));
    if (fs.statSync(folder).isDirectory()) return folder;
  } catch (error) {
    const cause = isGone(error) ? 'there is no such folder.' : explain(error);
    throw new FootnoteError('not-found', `Cannot open ${given}: ${cause}`);
  }
  throw new FootnoteError('bad-request', `Cannot open ${given}: it is a file, not a folder.`);
}

export function createLibraries(options: Omit<LibraryOptions, 'folder' | 'onDamaged'>): Libraries {
  const libraries = new Map<string, Library>();
  const rebuilds = new Map<Library, Promise<void>>();

  function open(folder: string): void {
    if (libraries.has(folder)) return;
    const library: Library = openLibrary({
      ...options,
      folder,
      onDamaged: () => void rebuild(folder, library).catch(options.onChange),
    });
    libraries.set(folder, library);
  }

  function rebuild(folder: string, damaged: Library): Promise<void> {
    const rebuilding =
      rebuilds.get(damaged) ??
      damaged.close().then(() => {
        damaged.index.setAside();
        libraries.delete(folder);
        open(folder);
      });
    rebuilds.set(damaged, rebuilding);
    return rebuilding;
  }

  function forget(folder: string, library: Library): Promise<void> {
    const erasing = library.close().then(() => {
      libraries.delete(folder);
      try {
        library.index.erase();
      } catch (error) {
        // Windows refuses while another process has the file open. The folder stays, so that it can be tried again.
        open(folder);
        const advice = 'Close any other Footnote on this folder, such as an MCP server, and try again.';
        throw new FootnoteError('unavailable', `Its index could not be deleted: ${faultOf(error).cause}. ${advice}`);
      }
    });
    rebuilds.set(library, erasing);
    return erasing;
  }

  function get(folder: string): Library {
    const library = libraries.get(folder);
    if (!library) throw new FootnoteError('not-found', `${folder} is not one of your folders.`);
    return library;
  }

  return {
    open,
    get,
    async with(folder, work) {
      const library = get(folder);
      try {
        // An MCP server has to heed at once what the user has just excluded in the app.
        if (!rebuilds.has(library) && library.followRules()) await library.catchUp(['']);
        if (!rebuilds.has(library)) return await work(library);
      } catch (error) {
        if (toFootnoteError(error).code !== 'damaged' && !rebuilds.has(library)) throw error;
      }
      await rebuild(folder, library);
      // A command answers from the whole index. A session goes on with what there is.
      if (!options.watch) await get(folder).complete();
      return work(get(folder));
    },
    forget: (folder) => forget(folder, get(folder)),
    all: () => [...libraries.values()],
    steady: () => Promise.allSettled(rebuilds.values()),
  };
}
