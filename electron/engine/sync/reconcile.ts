import { formatOf, mayBeScanned } from '../../../shared/formats';
import type { Settings } from '../../../shared/settings';
import type { StoredNote } from '../store/note-store';
import type { FolderOptions } from '../store/preferences';
import type { ScannedFile } from '../store/scan-store';
import { isCloudStamp } from './cloud';
import { lookAt } from './drive';
import type { IsIgnored } from './ignore-rules';
import { recordDeparture, recordMoves } from './moves';
import { identityOf, offlineReason } from './presence';
import { readNotes, type Reading, type ReadJob } from './read-note';
import { scan, scopeFor, type Found } from './scan';

export interface ReconcileJob extends Omit<ReadJob, 'options'> {
  settings: Settings;
  options: FolderOptions;
  isIgnored: IsIgnored;
  /** Whether the rest is better left to a new pass. */
  isOutdated: () => boolean;
  onProgress: (done: number, total: number) => void;
}

// Raise this when the same bytes would give other passages or terms: every note is then read again.
const READER_VERSION = 7;
// One transaction for many notes is far faster, and a short one keeps questions responsive.
const COMMIT_EVERY_MS = 100;

/** The reading that a file needs, if it needs one. What OCR has found since the last is a reason for another. */
function readingOf(file: Found, recipe: string, stored?: StoredNote, scanned?: ScannedFile): Reading | undefined {
  const addsNothing = !scanned || (!scanned.hasText && stored?.hash && stored.recipe === recipe);
  const own = addsNothing ? recipe : `${recipe}:${scanned.stamp}:${scanned.languages}`;
  return stored?.stamp === file.stamp && stored.recipe === own
    ? undefined
    : { file, recipe: own, stored, scan: scanned };
}

/** The same for a file that must not be downloaded. */
function readingInCloud(file: Found, stored?: StoredNote): Reading | undefined {
  // No other reading has this recipe, so the file is read as soon as it may be.
  return stored?.stamp === file.stamp ? undefined : { file, recipe: 'cloud', stored, staysInCloud: true };
}

/** Makes the index's notes and keywords match the disk at these paths. Tells whether anything changed. */
export async function reconcile(
  { settings, options, isIgnored, isOutdated, onProgress, ...job }: ReconcileJob,
  changedPaths: string[],
): Promise<boolean> {
  const { folder, index } = job;
  const { passageSize, passageOverlap, followLinks, fetchCloudFiles } = settings;
  const recipe = `${READER_VERSION}:${passageSize}:${passageOverlap}`;
  const identity = identityOf(folder);
  const isOffline = offlineReason(folder, index) !== undefined;
  const onDisk = new Map<string, Found>();
  const stored = new Map<string, StoredNote>();
  for (const scope of new Set(changedPaths.map((changed) => scopeFor(folder, changed)))) {
    for (const file of isOffline ? [] : await scan(folder, scope, { isIgnored, followLinks }))
      onDisk.set(file.path, file);
    for (const note of index.notes.under(scope)) stored.set(note.path, note);
  }
  // A folder that is away, or went away during the scan, looks as if every note had been deleted.
  const isTrusted = !isOffline && identity !== undefined && identity === identityOf(folder);
  if (isTrusted) index.upkeep.setFolderIdentity(identity);

  const gone = [...stored.keys()].filter((path) => !onDisk.has(path) && (isTrusted || isIgnored(path, false)));
  // The notes of a first scan have come from nowhere.
  const isFirstScan = index.notes.count().notes === 0 && index.moves.departures().length === 0;
  const arrived = isFirstScan ? [] : [...onDisk.keys()].filter((path) => !stored.has(path));
  if (gone.length > 0) {
    index.scans.forget(gone.filter((path) => isIgnored(path, false)));
    index.write(() => {
      for (const path of gone) {
        if (!isIgnored(path, false)) recordDeparture(index, path);
        index.notes.remove(path);
      }
      if (gone.some((path) => isIgnored(path, false))) index.upkeep.scheduleErasure();
    });
  }
  index.upkeep.eraseIfScheduled();

  // What is deleted or excluded goes even while indexing is paused.
  if (options.paused) return gone.length > 0;

  const now = Date.now();
  if (arrived.length > 0) index.write(() => arrived.forEach((path) => index.moves.addArrival(path, now)));

  const scanOf = (file: Found): ScannedFile | undefined =>
    mayBeScanned(file.path) ? index.scans.finished(file.path) : undefined;
  const neededBy = (file: Found): Reading | undefined =>
    !fetchCloudFiles && isCloudStamp(file.stamp) && formatOf(file.path)
      ? readingInCloud(file, stored.get(file.path))
      : readingOf(file, recipe, stored.get(file.path), scanOf(file));
  // Recent notes are the likeliest to be asked about.
  const changed = [...onDisk.values()]
    .flatMap((file) => neededBy(file) ?? [])
    .sort((a, b) => b.file.modifiedAt - a.file.modifiedAt);
  const writes: (() => void)[] = [];
  let committedAt = performance.now();
  let done = 0;
  for await (const next of readNotes({ ...job, options: { passageSize, passageOverlap } }, changed)) {
    writes.push(next);
    if (++done < changed.length && performance.now() - committedAt < COMMIT_EVERY_MS) continue;
    await lookAt(folder);
    if (offlineReason(folder, index)) break;
    index.write(() => writes.splice(0).forEach((write) => write()));
    committedAt = performance.now();
    onProgress(done, changed.length);
    if (isOutdated()) break;
  }
  // A scan that was moved gets its text only after it has arrived.
  if (gone.length + arrived.length > 0 || changed.some((reading) => reading.scan?.hasText))
    index.write(() => recordMoves(index));
  return gone.length + changed.length > 0;
}
