import fs from 'node:fs';
import { explain, isGone } from '../../../shared/errors';
import type { NoteIndex } from '../store/note-index';

/** Tells a folder from another of the same name, such as the empty one that a drive is mounted over. */
export function identityOf(folder: string): string | undefined {
  try {
    const { dev, ino, birthtimeMs } = fs.statSync(folder);
    return `${dev}:${ino}:${birthtimeMs}`;
  } catch {
    return undefined;
  }
}

/** Why the folder cannot be trusted to say which notes are gone, if it cannot. */
export function offlineReason(folder: string, index: NoteIndex): string | undefined {
  try {
    const entries = fs.opendirSync(folder);
    let entry = entries.readSync();
    // A file manager may have left its own in a mount point.
    while (entry && /^\.|^lost\+found$/.test(entry.name)) entry = entries.readSync();
    entries.closeSync();
    const known = index.upkeep.folderIdentity();
    if (entry || !known || known === identityOf(folder) || index.notes.count().notes === 0) return undefined;
    return 'The folder is empty, and is not the one that was indexed: is its drive unplugged? Its index is kept.';
  } catch (error) {
    const cause = isGone(error) ? 'it was moved, or its drive is unplugged.' : explain(error);
    return `The folder cannot be opened: ${cause} Its index is kept.`;
  }
}
