import { setTimeout as sleep } from 'node:timers/promises';
import { counted } from '../../../shared/describe-work';
import type { Settings } from '../../../shared/settings';
import type { Activity, FolderState } from '../../../shared/state';
import type { Models } from '../models/models';
import type { NoteIndex } from '../store/note-index';
import type { FolderOptions, Preferences } from '../store/preferences';
import { CLOUD_KIND } from './cloud';
import { isSilent } from './drive';
import { readIgnoreRules, readRuleSources, stampOfRules, storedRulesOf, type IsIgnored } from './ignore-rules';
import { createIndexer, type Indexer } from './indexer';
import type { ModelChoice } from './model-choice';
import { createOcr, type Ocr } from './ocr';
import { missingLanguages, readyLanguages } from './ocr-languages';
import { offlineReason, SILENT_DRIVE } from './presence';
import { hasStamp } from './scan';
import { watchFolder } from './watch';

export interface SyncOptions {
  folder: string;
  index: NoteIndex;
  choice: ModelChoice;
  workerFolder: string;
  watch: boolean;
  models: Models;
  preferences: Preferences;
  onChange: () => void;
  onDamaged: () => void;
}

/** Keeps an index in step with its folder. */
export interface FolderSync {
  folder: string;
  indexer: Indexer;
  state(): Pick<FolderState, 'activity' | 'ocr' | 'revision' | 'paused' | 'excluded'>;
  /** The list that excludes the whole folder, if one does. */
  leftOutBy(): string | undefined;
  /** All the rules that leave files out, as they stand now: also those of the folders above and below this one. */
  ignoreRules(): IsIgnored;
  /** Has the notes looked at again if the rules have changed, and tells whether they have. */
  followRules(): boolean;
  /** What is missing from the index just now, in words for the user. */
  notices(): string[];
  /** Waits for the models and for the index to match the disk. OCR gets no longer than `ocrPatienceMs` of that. */
  complete(ocrPatienceMs?: number): Promise<void>;
  /** Whether some notes are not in the index yet. */
  isBehind(): boolean;
  /** Whether even their words may be missing. */
  isReading(): boolean;
  /** Gives a model that is loading, and a small backlog such as the edit just saved, a moment to finish. */
  catchUp(paths?: string[]): Promise<void>;
  /** Those of the notes that changed on disk, or were excluded, since they were read. */
  stale(paths: string[]): string[];
  /** Ends indexing and OCR for good, so that nothing waits for them. */
  stopWork(): Promise<void>;
  close(): Promise<void>;
}

// Long enough for a few edited notes, short enough not to hold up a question.
const CATCH_UP_MS = 2000;
// A note that the answer stands on would otherwise be left out, so it gets longer on a busy machine.
const NEEDED_MS = 10_000;
// More than this takes longer than that, so there is no use in waiting.
const SMALL_BACKLOG = 100;

/** What an answer cannot draw on yet. */
function backlogOf(activity: Activity): string[] {
  if ('reason' in activity) return [activity.reason];
  if (activity.kind === 'paused') return ['Indexing is paused, so new and changed notes are left out.'];
  if (activity.kind === 'reading') return [`${counted(activity.total - activity.done, 'note')} had not been read yet.`];
  return activity.kind === 'embedding'
    ? [`${counted(activity.total - activity.done, 'passage')} could be found only by their exact words so far.`]
    : [];
}

function ocrBacklogOf(ocr: Ocr): string[] {
  const [progress, failure] = [ocr.progress(), ocr.failure()];
  if (failure) return [`Scans and pictures are not being read. ${failure}`];
  const left = progress ? Math.ceil(progress.total - progress.done) : 0;
  return left > 0
    ? [`OCR had not read ${counted(left, 'file')} yet, so text in scans and pictures may be missing.`]
    : [];
}

function leftInCloud({ notes }: NoteIndex): string[] {
  const count = notes.countSkipped(CLOUD_KIND);
  return count > 0
    ? [`${counted(count, 'file')} only in the cloud had not been read. Settings can allow downloading.`]
    : [];
}

export function startSync({
  folder,
  index,
  choice,
  models,
  preferences,
  onChange,
  ...options
}: SyncOptions): FolderSync {
  const settings = (): Settings => preferences.settings();
  function folderOptions(): FolderOptions {
    const { paused, excluded } = preferences.folderOptions(folder);
    // A command promises an index that is up to date.
    return { excluded, paused: paused && options.watch };
  }
  const ignoreRules = (): IsIgnored => readIgnoreRules(folder, storedRulesOf(preferences));
  // It is first taken by the indexer, which has seen by then that the drive answers.
  let followedRules: string | undefined;
  function rulesStamp(): string {
    const stamp = stampOfRules(folder, storedRulesOf(preferences));
    followedRules ??= stamp;
    return stamp;
  }
  let activity: Activity = { kind: 'scanning' };
  // An indexer that waits for the drive cannot say so itself.
  const shownActivity = (): Activity => (isSilent(folder) ? { kind: 'offline', reason: SILENT_DRIVE } : activity);
  let revision = 0;

  const indexer = createIndexer({
    folder,
    index,
    workerFolder: options.workerFolder,
    models,
    settings,
    folderOptions,
    ignoreRules,
    rulesStamp,
    onDamaged: options.onDamaged,
    choice,
    onActivity(next) {
      // Whoever held the lock has probably changed some notes.
      if (activity.kind === 'waiting' && next.kind !== 'waiting') revision++;
      // What it reads meanwhile may call for another model.
      if (next.kind === 'waiting') choice.notesChanged();
      activity = next;
      if (next.kind === 'idle' || next.kind === 'paused') ocr.wake();
      onChange();
    },
    onNotesChanged() {
      revision++;
      choice.notesChanged();
    },
  });
  const ocr: Ocr = createOcr({
    folder,
    index,
    indexer,
    workerFolder: options.workerFolder,
    busy: models.busy,
    languages: () => (folderOptions().paused ? undefined : readyLanguages(models, settings())),
    ignoreRules,
    mayFetchCloudFiles: () => settings().fetchCloudFiles,
    onChange,
  });
  function onHint(paths: string[]): void {
    indexer.update(paths);
    onChange();
  }
  const watcher = options.watch ? watchFolder(folder, onHint) : undefined;
  indexer.update(['']);

  async function indexed(): Promise<void> {
    // What the notes hold decides which models are needed, and a model that arrives brings more to index.
    do {
      await models.settled();
      await indexer.settled();
    } while (models.states().some(({ status }) => status.kind === 'preparing' || status.kind === 'downloading'));
  }

  async function stopWork(): Promise<void> {
    await Promise.all([ocr.close(), indexer.close()]);
  }

  function leftOutBy(): string | undefined {
    const isEmpty = activity.kind === 'idle' && index.notes.count().notes === 0;
    return isEmpty ? readRuleSources(folder, storedRulesOf(preferences))('', true) : undefined;
  }

  return {
    folder,
    indexer,
    state: () => ({ activity: shownActivity(), ocr: ocr.progress(), revision, ...folderOptions() }),
    leftOutBy,
    ignoreRules,
    followRules() {
      const before = followedRules;
      if (before === undefined) return false;
      followedRules = rulesStamp();
      if (followedRules !== before) indexer.update(['']);
      return followedRules !== before;
    },
    notices() {
      const source = leftOutBy();
      const exclusion = source ? [`This whole folder is left out by ${source}.`] : [];
      return [
        ...exclusion,
        ...backlogOf(shownActivity()),
        ...leftInCloud(index),
        ...ocrBacklogOf(ocr),
        ...missingLanguages(models),
      ];
    },
    async complete(ocrPatienceMs) {
      await indexed();
      const patience = ocrPatienceMs === undefined ? [] : [sleep(ocrPatienceMs, 'over', { ref: false })];
      // OCR may start the download of a language, and is woken again when that has arrived.
      for (let isOver = false; !isOver && ocr.isAwake();) {
        isOver = (await Promise.race([ocr.settled(), ...patience])) === 'over';
        await indexed();
      }
    },
    isBehind: () => activity.kind !== 'idle' && !('reason' in activity),
    isReading: () => !['idle', 'embedding'].includes(activity.kind),
    async catchUp(paths = []) {
      watcher?.flush();
      if (paths.length > 0) indexer.update(paths);
      const isSmall = !('total' in activity) || activity.total - activity.done <= SMALL_BACKLOG;
      const isNeeded = paths.length > 0 && isSmall && activity.kind !== 'waiting';
      // A failure shows in the state; the question goes on with what is indexed.
      const ready = Promise.allSettled([models.loaded(), (isSmall || paths.length > 0) && indexer.caughtUp()]);
      await Promise.race([ready, sleep(isNeeded ? NEEDED_MS : CATCH_UP_MS, undefined, { ref: false })]);
    },
    stale(paths) {
      const isIgnored = ignoreRules();
      const isOnline = !offlineReason(folder, index);
      const hasChanged = (note: string): boolean => isOnline && !hasStamp(folder, note, index.notes.get(note)?.stamp);
      return [...new Set(paths)].filter((note) => isIgnored(note, false) || hasChanged(note));
    },
    stopWork,
    async close() {
      await watcher?.close();
      await stopWork();
    },
  };
}
