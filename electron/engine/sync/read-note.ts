import { setTimeout as sleep } from 'node:timers/promises';
import { toFootnoteError } from '../../../shared/errors';
import { formatOf } from '../../../shared/formats';
import { extensionOf } from '../../../shared/note-name';
import type { CutOptions } from '../notes/passages/cut';
import type { Parser } from '../notes/passages/parser';
import type { NoteIndex } from '../store/note-index';
import type { StoredNote, Unread } from '../store/note-store';
import type { ScannedFile } from '../store/scan-store';
import { CLOUD_KIND, CLOUD_REASON, wasOnlyEvicted } from './cloud';
import { recordDeparture } from './moves';
import { TRY_AGAIN, type Found } from './scan';
import { ofUnreadKind, withoutText } from './unread';

export interface ReadJob {
  folder: string;
  index: NoteIndex;
  parser: Parser;
  options: CutOptions;
  signal: AbortSignal;
}

// Only a file this large, or one that is compressed, can use up enough memory to take the process down.
const RISKY_BYTES = 2 ** 20;
const COMPRESSED = ['pdf', 'office', 'spreadsheet'];
// A file this small cannot hang the parser, which would fail those that wait behind it too.
const QUEUED_BYTES = 2 ** 15;
// About as many as are parsed while one batch is written.
const READ_AHEAD = 64;
const MAX_CRASHES = 3;
// The user may simply have quit each time, so even such a file gets another try.
const FORGIVE_AFTER_MS = 24 * 3_600_000;
const TOMORROW = 'It is tried again when it changes, or tomorrow.';

/** A second write within one tick of the file system's clock leaves the same stamp, so the read waits that tick out. */
async function waitOutTick({ changedAt }: Found): Promise<void> {
  const tickMs = changedAt % 1000 === 0 ? 2000 : 20;
  const left = changedAt + tickMs - Date.now();
  if (left > 0) await sleep(Math.min(left, tickMs));
}

export interface Reading {
  file: Found;
  recipe: string;
  stored?: StoredNote;
  /** What OCR made of the file when it last read it. */
  scan?: ScannedFile;
  staysInCloud?: boolean;
}

/** Reads one file, and gives the write that records the outcome. */
export async function readNote(
  job: ReadJob,
  { file, recipe, stored, scan, staysInCloud }: Reading,
): Promise<() => void> {
  const { notes, upkeep, scans } = job.index;
  const record = { ...file, recipe };
  const unread =
    (why: Unread): (() => void) =>
    () =>
      notes.putUnread(record, why);
  const listed =
    (reason: string, stamp = file.stamp): (() => void) =>
    () =>
      notes.putUnread({ ...record, stamp }, { reason });
  const format = formatOf(file.path);
  if (file.problem) return listed(file.problem);
  if (!format) return unread(ofUnreadKind(file.path));
  if (staysInCloud) {
    const keepsText = stored?.hash && wasOnlyEvicted(stored.stamp, file.stamp);
    return keepsText ? () => notes.restamp(record) : unread({ kind: CLOUD_KIND, reason: CLOUD_REASON });
  }
  const textless = withoutText(file, scan);
  // Even opening thousands of photos would hold up the notes, so that is left to OCR.
  if (format === 'picture' && !scan?.hasText) return unread(textless);

  const isRisky = file.size > RISKY_BYTES || COMPRESSED.includes(format);
  if ((isRisky || stored?.problem) && upkeep.crashes(file, Date.now() - FORGIVE_AFTER_MS) >= MAX_CRASHES) {
    return listed(stored?.problem ?? `Footnote stopped ${MAX_CRASHES} times while reading it. ${TOMORROW}`, TRY_AGAIN);
  }
  await waitOutTick(file);
  if (isRisky) upkeep.beginReading(file);
  try {
    const knownHash = (stored?.recipe === recipe && stored.hash) || undefined;
    const note = await job.parser.call('parse', {
      folder: job.folder,
      path: file.path,
      options: job.options,
      knownHash,
      scan: scan && { hash: scan.hash, pages: scans.pages(scan.hash) },
    });
    if (note?.isScannable && note.text === '') return unread(textless);
    return () => (note ? notes.put(record, note) : notes.restamp(record));
  } catch (error) {
    job.signal.throwIfAborted();
    const { code, message } = toFootnoteError(error);
    if (code === 'not-found') {
      return () => {
        if (stored) recordDeparture(job.index, file.path);
        notes.remove(file.path);
      };
    }
    // A note with binary data in it is damaged. A program without an extension, or another program's JSON, is not.
    if (code === 'unsupported' && (format === 'export' || !extensionOf(file.path)))
      return unread(ofUnreadKind(file.path, message));
    if (code === 'disconnected') {
      // The parser ran out of time or memory. That may pass, but finding out is too slow for every scan.
      return () => {
        for (let strike = 0; strike < MAX_CRASHES; strike++) upkeep.beginReading(file);
        listed(`${message} ${TOMORROW}`, TRY_AGAIN)();
      };
    }
    return listed(message, code === 'unavailable' ? TRY_AGAIN : file.stamp);
  } finally {
    if (isRisky) upkeep.endReading(file);
  }
}

function mayQueue({ file }: Reading): boolean {
  return file.size <= QUEUED_BYTES && !COMPRESSED.includes(formatOf(file.path) ?? '');
}

/** Gives the write of each reading in turn. Small files are read ahead, so that parsing goes on while the caller writes. */
export async function* readNotes(job: ReadJob, readings: Reading[]): AsyncGenerator<() => void> {
  const queue: Promise<() => void>[] = [];
  try {
    for (const reading of readings) {
      job.signal.throwIfAborted();
      if (mayQueue(reading)) {
        const write = readNote(job, reading);
        // Its failure is thrown when its turn comes.
        write.catch(() => undefined);
        queue.push(write);
        if (queue.length > READ_AHEAD) yield* queue.splice(0, 1);
      } else {
        while (queue.length > 0) yield* queue.splice(0, 1);
        yield readNote(job, reading);
      }
    }
    while (queue.length > 0) yield* queue.splice(0, 1);
  } finally {
    await Promise.allSettled(queue);
  }
}
