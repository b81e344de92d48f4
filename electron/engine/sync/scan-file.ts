import { toFootnoteError } from '../../../shared/errors';
import type { Thread } from '../base/thread';
import type { OcrApi } from '../notes/ocr/ocr-worker';
import type { ScanStore } from '../store/scan-store';
import { hasStamp, TRY_AGAIN } from './scan';

/** The languages that OCR reads in. */
export interface Languages {
  /** Joined by "+". English is always among them. */
  codes: string;
  /** Of those that were downloaded. */
  files: string[];
}

export interface ScanJob {
  folder: string;
  scans: ScanStore;
  thread: Thread<OcrApi>;
  busy: Int32Array;
  languages: Languages;
  signal: AbortSignal;
  /** Asked before each page. It waits while there is more pressing work. */
  mayGoOn: (path: string) => Promise<boolean>;
  /** How much of the file is done, from 0 to 1. */
  onShare: (share: number) => void;
}

/** What was read in more languages than are wanted now is not read again. */
export function coversLanguages(used: string, wanted: string): boolean {
  return wanted.split('+').every((code) => used.split('+').includes(code));
}

/** A picture's fault, in words for the user. Any other fault is thrown, since it would fail every file alike. */
function faultIn(error: unknown): string {
  const { code, message } = toFootnoteError(error);
  if (code === 'model-unavailable') throw error;
  return code === 'internal' ? 'It is damaged, or is no picture.' : message;
}

/** Reads those pages of a file that have not been read before, and stores each at once. */
export async function scanFile(job: ScanJob, { path, stamp }: { path: string; stamp: string }): Promise<void> {
  const { folder, scans, thread, busy, languages, signal } = job;
  if (!(await job.mayGoOn(path))) return;
  const opened = await thread.call('open', { folder, path }).catch((error: unknown) => toFootnoteError(error));
  signal.throwIfAborted();
  // A file that has changed or gone is about to be read again by the index, and comes back then.
  if (!hasStamp(folder, path, stamp)) return;
  const { hash, pages } = opened instanceof Error ? { hash: '', pages: 0 } : opened;
  let failure = opened instanceof Error ? faultIn(opened) : null;

  scans.begin(path, hash);
  const known = scans.progress(hash);
  for (let page = 1; page <= pages; page++) {
    const used = known.get(page);
    if (used === null || (used !== undefined && coversLanguages(used, languages.codes))) continue;
    if (!(await job.mayGoOn(path))) return;
    const outcome = await thread.call('read', { page, languageFiles: languages.files, busy }).then(
      (paragraphs) => ({ paragraphs }),
      (error: unknown) => ({ error }),
    );
    signal.throwIfAborted();
    if ('error' in outcome) {
      failure = faultIn(outcome.error);
      // A decoder that has failed may be left in any state. The pages after this one still get their turn.
      await thread.stop();
      if (page < pages) await thread.call('open', { folder, path });
    } else scans.putPage(hash, page, outcome.paragraphs ? languages.codes : null, outcome.paragraphs ?? []);
    job.onShare(page / pages);
  }
  const mayPass = opened instanceof Error && opened.code === 'unavailable';
  scans.finish({ path, stamp: mayPass ? TRY_AGAIN : stamp, hash, languages: languages.codes, failure });
}
