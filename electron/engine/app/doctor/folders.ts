import fs from 'node:fs';
import path from 'node:path';
import { counted } from '../../../../shared/describe-work';
import { faultOf } from '../../../../shared/errors';
import type { Finding } from '../../../../shared/state';
import { isAlwaysIgnored } from '../../base/file-names';
import { inspectIndex } from '../../store/inspect-index';
import { indexBaseOf } from '../../store/note-index';

// Editors and sync tools draw on the same allowance.
const WATCH_SHARE = 0.5;

export function checkIndex(dataFolder: string, folder: string): Finding {
  const subject = `Index of ${folder}`;
  const file = `${indexBaseOf(dataFolder, folder)}.sqlite`;
  const run = `footnote index ${JSON.stringify(folder)}`;
  try {
    fs.accessSync(folder, fs.constants.R_OK);
  } catch (error) {
    return {
      subject,
      status: 'failed',
      detail: `The folder cannot be opened: ${faultOf(error).cause}.`,
      fix: "Plug its drive in, or locate or forget it in the app's Library.",
    };
  }
  if (!fs.existsSync(file)) return { subject, status: 'warning', detail: 'There is none yet.', fix: `Run: ${run}` };
  const health = inspectIndex(file);
  if (health.kind !== 'sound') {
    return health.kind === 'newer'
      ? { subject, status: 'failed', detail: 'It was written by a newer Footnote.', fix: 'Update Footnote.' }
      : {
          subject,
          status: 'failed',
          detail: 'It is damaged. Your notes and chats are not affected.',
          fix: `Close Footnote, delete ${file}, and run: ${run}`,
        };
  }
  const { notes, skipped, waiting } = health;
  const detail = `${counted(notes, 'note')}, ${counted(skipped, 'file')} skipped, ${counted(waiting, 'passage')} still to embed.`;
  return skipped + waiting === 0
    ? { subject, status: 'ok', detail }
    : { subject, status: 'warning', detail, fix: `To finish it and list what was skipped, run: ${run}` };
}

function countFolders(folder: string): number {
  try {
    const inner = fs
      .readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && !isAlwaysIgnored(entry.name));
    return inner.reduce((sum, { name }) => sum + countFolders(path.join(folder, name)), 1);
  } catch {
    return 0;
  }
}

/** Only Linux limits watches, and Footnote takes one for each folder. */
export function checkWatches(folders: string[], limitFile = '/proc/sys/fs/inotify/max_user_watches'): Finding[] {
  if (!fs.existsSync(limitFile)) return [];
  const limit = Number(fs.readFileSync(limitFile, 'utf8'));
  const needed = folders.reduce((sum, folder) => sum + countFolders(folder), 0);
  const finding = {
    subject: 'File watches',
    detail: `${needed.toLocaleString('en')} needed, of the ${limit.toLocaleString('en')} that all your programs share.`,
  };
  const fix = `Edits may take 15 seconds to be noticed. Run: sudo sysctl fs.inotify.max_user_watches=${Math.max(524_288, needed * 4)}`;
  return [needed <= limit * WATCH_SHARE ? { ...finding, status: 'ok' } : { ...finding, status: 'warning', fix }];
}
