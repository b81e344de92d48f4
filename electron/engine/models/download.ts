import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { FootnoteError } from '../../../shared/errors';
import type { Fetch } from '../base/config';
import { withLock } from '../base/lock';
import { isBusy, ServerBusy } from './busy-server';
import type { Download, ModelFile } from './model-spec';
import { stoppableFetch } from './stoppable-fetch';

export interface DownloadOptions {
  /** The address of the download's host. */
  endpoint: string;
  fetch?: Fetch;
  signal: AbortSignal;
  /** The server is busy, and the download goes on after this long. */
  onBusy?: (seconds: number) => void;
  /** The bytes that are there, those of an earlier download included. */
  onProgress: (done: number) => void;
}
type Source = Pick<Download, 'host' | 'repository' | 'revision' | 'files'>;

// A connection that delivers nothing for this long is dead.
const STALL_MS = 30_000;
// Tries in a row that may end without a new byte.
const IDLE_TRIES = 2;

const sizeOf = (file: string): number => fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0;

async function isIntact(target: string, { bytes, sha256 }: ModelFile): Promise<boolean> {
  if (sizeOf(target) !== bytes) return false;
  const hash = createHash('sha256');
  for await (const chunk of fs.createReadStream(target)) hash.update(chunk as Buffer);
  return hash.digest('hex') === sha256;
}

export async function missingFiles(folder: string, files: ModelFile[]): Promise<ModelFile[]> {
  const intact = await Promise.all(files.map((file) => isIntact(path.join(folder, file.path), file)));
  return files.filter((_, i) => !intact[i]);
}

const mirrorVariableOf = ({ host }: Source): string => (host ? 'FOOTNOTE_OCR_ENDPOINT' : 'HF_ENDPOINT');

function explainStatus(status: number, source: Source): string {
  return status === 429 || status >= 500
    ? `the server is busy or out of order (status ${status}). Try again later.`
    : `the server refused it (status ${status}). If this network blocks it, set ${mirrorVariableOf(source)} to a mirror.`;
}

/** Appends the rest of the file to `part`. */
async function fetchRest(
  { source, urls }: { source: Source; urls: string[] },
  part: string,
  bytes: number,
  { signal, fetch }: DownloadOptions,
  onChunk: () => void,
): Promise<void> {
  const stalled = new AbortController();
  const timer = setTimeout(
    () => stalled.abort(Object.assign(new Error('The download stalled.'), { code: 'ETIMEDOUT' })),
    STALL_MS,
  );
  try {
    const init = { headers: { range: `bytes=${sizeOf(part)}-` }, signal: AbortSignal.any([signal, stalled.signal]) };
    let response: Response | undefined;
    for (const url of urls) {
      await response?.body?.cancel();
      response = await stoppableFetch(url, init, fetch);
      if (response.ok || isBusy(response)) break;
    }
    if (!response?.ok) await response?.body?.cancel();
    if (response && isBusy(response)) throw new ServerBusy(response);
    if (!response?.ok || !response.body) {
      throw new FootnoteError('model-unavailable', explainStatus(response?.status ?? 0, source));
    }
    // Only 206 means that the server honoured the range.
    if (response.status !== 206) fs.writeFileSync(part, '');
    for await (const chunk of response.body as unknown as AsyncIterable<Uint8Array>) {
      fs.appendFileSync(part, chunk);
      timer.refresh();
      onChunk();
      if (sizeOf(part) > bytes) return;
    }
  } finally {
    clearTimeout(timer);
  }
}

function urlsOf({ host, repository, revision }: Source, file: ModelFile, endpoint: string): string[] {
  const base = `${endpoint.replace(/\/+$/, '')}/${repository}`;
  if (host === 'packages') return [`${base}@${revision}/${file.path}`];
  // Some mirrors keep only the main branch. The checksum makes either source safe.
  return [revision, 'main'].map((branch) => `${base}/resolve/${branch}/${file.path}`);
}

async function waitOut(
  busy: ServerBusy,
  earlierWaits: number,
  source: Source,
  { signal, onBusy }: DownloadOptions,
): Promise<void> {
  const seconds = busy.secondsToWait(earlierWaits);
  if (seconds === undefined) throw new FootnoteError('model-unavailable', explainStatus(busy.status, source));
  onBusy?.(seconds);
  await sleep(seconds * 1000, undefined, { signal });
}

async function downloadFile(source: Source, file: ModelFile, target: string, options: DownloadOptions): Promise<void> {
  const part = `${target}.part`;
  const urls = urlsOf(source, file, options.endpoint);
  fs.mkdirSync(path.dirname(target), { recursive: true });
  const report = (): void => options.onProgress(Math.min(sizeOf(part), file.bytes));
  let setbacks = { idleTries: 0, waits: 0 };
  for (let most = sizeOf(part); sizeOf(part) < file.bytes; most = Math.max(most, sizeOf(part))) {
    try {
      report();
      await fetchRest({ source, urls }, part, file.bytes, options, report);
      break;
    } catch (error) {
      if (error instanceof FootnoteError || options.signal.aborted) throw error;
      if (sizeOf(part) > most) setbacks = { idleTries: 0, waits: 0 };
      else if (error instanceof ServerBusy) await waitOut(error, setbacks.waits++, source, options);
      else if (++setbacks.idleTries >= IDLE_TRIES) throw error;
    }
  }
  if (await isIntact(part, file)) return fs.renameSync(part, target);
  fs.rmSync(part, { force: true });
  throw new FootnoteError(
    'model-unavailable',
    `${file.path} did not match its checksum. If this network has a sign-in page, sign in and try again.`,
  );
}

/** Makes sure that the folder holds the model's files, intact. With all there, it neither writes nor connects. */
export async function downloadModel(source: Source, folder: string, options: DownloadOptions): Promise<void> {
  if ((await missingFiles(folder, source.files)).length === 0) return;
  if (!/^https?:\/\//i.test(options.endpoint)) {
    const advice = `Set ${mirrorVariableOf(source)} to one that starts with https://.`;
    throw new FootnoteError('model-unavailable', `“${options.endpoint}” is not a web address. ${advice}`);
  }
  await withLock(path.join(folder, 'download.lock'), options, async () => {
    const files = await missingFiles(folder, source.files);
    let before = source.files.filter((file) => !files.includes(file)).reduce((sum, { bytes }) => sum + bytes, 0);
    for (const file of files) {
      const onProgress = (done: number): void => options.onProgress(before + done);
      await downloadFile(source, file, path.join(folder, file.path), { ...options, onProgress });
      before += file.bytes;
    }
  });
}
