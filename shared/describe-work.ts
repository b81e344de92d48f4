import type { Activity, FolderState, ModelState } from './state';

/** Something going on in the background, in words for people. */
export interface Work {
  label: string;
  /** From 0 to 1, where it is known. */
  share?: number;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

function ofActivity(activity: Activity): Work[] {
  if (activity.kind === 'scanning') return [{ label: 'Looking for notes' }];
  if (activity.kind === 'waiting') return [{ label: 'Another Footnote is indexing this folder' }];
  if (!('total' in activity)) return [];
  const [verb, noun] = activity.kind === 'reading' ? ['Reading', 'note'] : ['Indexing', 'passage'];
  const label = `${verb} ${activity.done.toLocaleString('en')} of ${counted(activity.total, noun)}`;
  return [{ label, share: activity.done / activity.total }];
}

function ofModel({ name, status }: ModelState): Work[] {
  if (status.kind === 'preparing') return [{ label: `Preparing ${name}` }];
  if (status.kind !== 'downloading') return [];
  const megabytes = (bytes: number): number => Math.round(bytes / 1e6);
  const label = `Downloading ${name}: ${megabytes(status.done)} of ${megabytes(status.total)} MB`;
  return [{ label, share: status.done / status.total }];
}

export function describeWork(folder: FolderState | undefined, models: ModelState[]): Work[] {
  return [...(folder ? ofActivity(folder.activity) : []), ...models.flatMap(ofModel)];
}
