// iCloud, OneDrive and Dropbox take a file's bytes off the disk and leave its name and size. Reading it downloads it.
import type { Stats } from 'node:fs';

// NTFS keeps a small file inside its own record, and then counts no blocks for it either.
const NTFS_RECORD_BYTES = 4096;
const MARK = 'cloud';

export const CLOUD_KIND = 'only in the cloud';
export const CLOUD_REASON =
  'It is in the cloud, not on this disk. It is read once it is downloaded, or if Settings allow Footnote to download it.';

/** Node shows no flag for it, but such a file takes no room. */
export function isInCloud({ size, blocks }: Pick<Stats, 'size' | 'blocks'>, platform: NodeJS.Platform): boolean {
  if (platform === 'darwin') return blocks === 0 && size > 0;
  return platform === 'win32' && blocks === 0 && size > NTFS_RECORD_BYTES;
}

/** The change time catches an edit that kept the size and put the modification time back. Eviction changes it too. */
export function stampOf(stats: Stats): string {
  return `${stats.size}:${stats.mtimeMs}:${isInCloud(stats, process.platform) ? MARK : stats.ctimeMs}`;
}

export function isCloudStamp(stamp: string): boolean {
  return stamp.endsWith(`:${MARK}`);
}

/** Whether a file that is now in the cloud has the size and the date that it had at the earlier stamp. */
export function wasOnlyEvicted(earlier: string, cloudStamp: string): boolean {
  return earlier.startsWith(cloudStamp.slice(0, -MARK.length));
}
