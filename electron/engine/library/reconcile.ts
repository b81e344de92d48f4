import fs from 'node:fs';
import path from 'node:path';
import { messageOf } from '../../../shared/errors';
import type { CutOptions } from '../passages/cut';
import type { Parser } from '../passages/parser';
import type { NoteIndex } from '../store/note-index';
import type { StoredNote } from '../store/note-store';
import { readIgnoreRules } from './ignore-rules';
import { scan, type Found } from './scan';

export interface ReconcileJob {
  folder: string;
  index: NoteIndex;
  parser: Parser;
  options: CutOptions;
  signal: AbortSignal;
  onProgress: (done: number, total: number) => void;
}

// Raise this when the same bytes would give other passages or terms: every note is then read again.
const READER_VERSION = 1;
// One transaction for many notes is far faster, and a short one keeps questions responsive.
const COMMIT_EVERY_MS = 100;

/** Why the folder cannot be trusted to say which notes are gone, if it cannot. */
export function offlineReason(folder: string): string | undefined {
  try {
    fs.opendirSync(folder).closeSync();
    return undefined;
  } catch (error) {
    return `The folder cannot be opened, so its index is kept as it was (${messageOf(error)}).`;
  }
}

/** Reads one file, and gives the write that records the outcome. */
async function read(job: ReconcileJob, file: Found, recipe: string, stored?: StoredNote): Promise<() => void> {
  const { notes } = job.index;
  const record = { ...file, recipe };
  const { problem } = file;
  if (problem) return () => notes.putProblem(record, problem);
  try {
    const note = await job.parser.call('parse', {
      file: path.join(job.folder, file.path),
      path: file.path,
      options: job.options,
      knownHash: (stored?.recipe === recipe && stored.hash) || undefined,
    });
    return () => (note ? notes.put(record, note) : notes.restamp(record));
  } catch (error) {
    job.signal.throwIfAborted();
    return () => notes.putProblem(record, messageOf(error));
  }
}

/** Makes the index's notes and keywords match the disk at these paths. Tells whether anything changed. */
export async function reconcile(job: ReconcileJob, scopes: string[]): Promise<boolean> {
  const { folder, index, options } = job;
  const recipe = `${READER_VERSION}:${options.passageSize}:${options.passageOverlap}`;
  const isIgnored = readIgnoreRules(folder);
  const onDisk = new Map<string, Found>();
  const stored = new Map<string, StoredNote>();
  for (const scope of scopes) {
    for (const file of await scan(folder, scope, isIgnored)) onDisk.set(file.path, file);
    for (const note of index.notes.under(scope)) stored.set(note.path, note);
  }
  // A folder that went away during the scan looks as if every note had been deleted.
  if (offlineReason(folder)) return false;

  const gone = [...stored.keys()].filter((notePath) => !onDisk.has(notePath));
  if (gone.length > 0) index.write(() => gone.forEach((notePath) => index.notes.remove(notePath)));

  // Oldest first: the passages added last are embedded first.
  const changed = [...onDisk.values()]
    .filter((file) => stored.get(file.path)?.stamp !== file.stamp || stored.get(file.path)?.recipe !== recipe)
    .sort((a, b) => a.modifiedAt - b.modifiedAt);
  const writes: (() => void)[] = [];
  let committedAt = performance.now();
  for (const [i, file] of changed.entries()) {
    job.signal.throwIfAborted();
    writes.push(await read(job, file, recipe, stored.get(file.path)));
    if (i < changed.length - 1 && performance.now() - committedAt < COMMIT_EVERY_MS) continue;
    index.write(() => writes.splice(0).forEach((write) => write()));
    committedAt = performance.now();
    job.onProgress(i + 1, changed.length);
  }
  return gone.length + changed.length > 0;
}
