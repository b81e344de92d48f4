import fs from 'node:fs';
import path from 'node:path';
import { explain, faultOf, FootnoteError, isGone, toFootnoteError } from '../../../shared/errors';
import { realPathSync } from '../../common/real-path';
import { plainPath, readingsOf } from '../base/real-paths';
import { lookAt } from '../sync/drive';
import { openFolder, type OpenFolder, type OpenOptions } from './open-folder';

export interface OpenFolders {
  /** Takes a real path. The folder may be offline. */
  open(folder: string): void;
  /** Only folders that were opened can be reached. */
  get(folder: string): OpenFolder;
  /** Does the work on an open folder. If its index proves damaged, that is rebuilt and the work done again. */
  with<T>(folder: string, work: (opened: OpenFolder) => T | Promise<T>): Promise<T>;
  /** Closes it and deletes its index. */
  forget(folder: string): Promise<void>;
  all(): OpenFolder[];
  /** Resolves when no index is being replaced or deleted. */
  steady(): Promise<unknown>;
}

/** The real path of a folder that the user named. */
export function resolveFolder(given: string): string {
  try {
    const meant = readingsOf(given).find((reading) => fs.existsSync(reading)) ?? plainPath(given);
    // An empty path would mean the working folder.
    const folder = realPathSync(meant === '' ? given : path.resolve(meant));
    if (fs.statSync(folder).isDirectory()) return folder;
  } catch (error) {
    const cause = isGone(error) ? 'there is no such folder.' : explain(error);
    throw new FootnoteError('not-found', `Cannot open ${given}: ${cause}`);
  }
  throw new FootnoteError('bad-request', `Cannot open ${given}: it is a file, not a folder.`);
}

export function createOpenFolders(options: Omit<OpenOptions, 'folder' | 'onDamaged'>): OpenFolders {
  const folders = new Map<string, OpenFolder>();
  const rebuilds = new Map<OpenFolder, Promise<void>>();

  function open(folder: string): void {
    if (folders.has(folder)) return;
    const opened: OpenFolder = openFolder({
      ...options,
      folder,
      onDamaged: () => void rebuild(folder, opened).catch(options.onChange),
    });
    folders.set(folder, opened);
  }

  function rebuild(folder: string, damaged: OpenFolder): Promise<void> {
    const rebuilding =
      rebuilds.get(damaged) ??
      damaged.close().then(() => {
        damaged.index.setAside();
        folders.delete(folder);
        open(folder);
      });
    rebuilds.set(damaged, rebuilding);
    return rebuilding;
  }

  function forget(folder: string, opened: OpenFolder): Promise<void> {
    const erasing = opened.close().then(() => {
      folders.delete(folder);
      try {
        opened.index.erase();
      } catch (error) {
        // Windows refuses while another process has the file open. The folder stays, so that it can be tried again.
        open(folder);
        const advice = 'Close any other Footnote on this folder, such as an MCP server, and try again.';
        throw new FootnoteError('unavailable', `Its index could not be deleted: ${faultOf(error).cause}. ${advice}`);
      }
    });
    rebuilds.set(opened, erasing);
    return erasing;
  }

  function get(folder: string): OpenFolder {
    const opened = folders.get(folder);
    if (!opened) throw new FootnoteError('not-found', `${folder} is not one of your folders.`);
    return opened;
  }

  return {
    open,
    get,
    async with(folder, work) {
      // The work then knows to keep away from a drive that does not answer.
      await lookAt(get(folder).sync.folder);
      const opened = get(folder);
      try {
        // An MCP server has to heed at once what the user has just excluded in the app.
        if (!rebuilds.has(opened) && opened.sync.followRules()) await opened.sync.catchUp(['']);
        if (!rebuilds.has(opened)) return await work(opened);
      } catch (error) {
        if (toFootnoteError(error).code !== 'damaged' && !rebuilds.has(opened)) throw error;
      }
      await rebuild(folder, opened);
      // A command answers from the whole index. A session goes on with what there is.
      if (!options.watch) await get(folder).sync.complete(0);
      return work(get(folder));
    },
    forget: (folder) => forget(folder, get(folder)),
    all: () => [...folders.values()],
    steady: () => Promise.allSettled(rebuilds.values()),
  };
}
