import type { Activity, FolderState, ModelState, Progress, SkippedFile } from './state';

/** Something going on in the background, in words for people. */
export interface Work {
  label: string;
  /** From 0 to 1, where it is known. */
  share?: number;
  /** Such as "about 2 min left". */
  left?: string;
  /** The name of the built-in model whose download this is. */
  download?: string;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

function timeLeft(seconds: number): string {
  if (seconds < 55) return `about ${Math.max(1, Math.ceil(seconds / 10)) * 10} s left`;
  return seconds < 5400 ? `about ${Math.round(seconds / 60)} min left` : `about ${Math.round(seconds / 3600)} h left`;
}

function measured(label: string, { done, total, secondsLeft }: Progress): Work {
  return {
    label,
    share: total > 0 ? done / total : undefined,
    left: secondsLeft === undefined ? undefined : timeLeft(secondsLeft),
  };
}

export const megabytes = (bytes: number): string => Math.round(bytes / 1e6).toLocaleString('en');

export function describeDownload(name: string, progress: Progress): Work {
  const sizes = progress.total > 0 ? `: ${megabytes(progress.done)} of ${megabytes(progress.total)} MB` : '';
  return measured(`Downloading ${name}${sizes}`, progress);
}

const ROLES = {
  embedder: 'the search model',
  reranker: 'the ranking model',
  reader: 'the reading model',
  checker: 'the checking model',
  ocr: 'a language for OCR',
};

function ofActivity(activity: Activity): Work[] {
  if (activity.kind === 'scanning') return [{ label: 'Looking for notes' }];
  if (activity.kind === 'waiting') return [{ label: 'Another Footnote is indexing this folder' }];
  if (!('total' in activity)) return [];
  const [verb, noun] = activity.kind === 'reading' ? ['Reading', 'note'] : ['Indexing', 'passage'];
  const label = `${verb} ${activity.done.toLocaleString('en')} of ${counted(activity.total, noun)}`;
  return [measured(label, activity)];
}

function ofOcr(progress: Progress | undefined): Work[] {
  if (!progress) return [];
  const number = Math.min(progress.total, Math.floor(progress.done) + 1).toLocaleString('en');
  return [measured(`Reading scans and pictures: ${number} of ${progress.total.toLocaleString('en')}`, progress)];
}

function ofModel({ name, role, status }: ModelState): Work[] {
  if (status.kind === 'preparing') return [{ label: `Preparing ${ROLES[role]}` }];
  if (status.kind !== 'downloading') return [];
  const work = { ...describeDownload(ROLES[role], status), download: name };
  if (status.waitSeconds === undefined) return [work];
  return [{ ...work, label: `The server is busy. Waiting ${status.waitSeconds} s to download ${ROLES[role]}` }];
}

export function describeWork(folder: FolderState | undefined, models: ModelState[]): Work[] {
  return [...(folder ? ofActivity(folder.activity) : []), ...ofOcr(folder?.ocr), ...models.flatMap(ofModel)];
}

/** The commonest kind first. */
export function byKind(skipped: SkippedFile[]): [string, SkippedFile[]][] {
  const kinds = [...new Set(skipped.map(({ kind }) => kind))];
  const groups = kinds.map((kind): [string, SkippedFile[]] => [kind, skipped.filter((file) => file.kind === kind)]);
  return groups.sort(([, a], [, b]) => b.length - a.length);
}
