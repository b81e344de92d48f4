import fs from 'node:fs';
import { explain, isGone } from '../../../shared/errors';
import type { NoteIndex } from '../store/note-index';
import { identityIn, isSilent } from './drive';

export const SILENT_DRIVE = "The folder's drive is not answering. Its index is kept.";

// Both functions here block, so their callers wait for `lookAt` first.
export function identityOf(folder: string): string | undefined {
  try {
    return isSilent(folder) ? undefined : identityIn(fs.statSync(folder));
  } catch {
    return undefined;
  }
}

/** Why the folder cannot be trusted to say which notes are gone, if it cannot. */
export function offlineReason(folder: string, index: NoteIndex): string | undefined {
  if (isSilent(folder)) return SILENT_DRIVE;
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
