import { z } from 'zod';
import type { ExclusionPreview, LineEffect } from '../exclusions';
import { settingsSchema } from '../settings';
import type { Problem, SkippedFile } from '../state';
import { folder, nothing } from './fields';

const excluded = settingsSchema.shape.ignore;
const patience = z.int().min(0).optional();

export const folderParams = {
  openFolder: z.object({ path: z.string().min(1) }),
  openSample: nothing,
  selectFolder: z.object({ folder }),
  updateFolder: z.object({ folder, paused: z.boolean().optional(), excluded: excluded.optional() }),
  setFolderRules: z.object({
    folder,
    staysLocal: z.boolean().optional(),
    instructions: settingsSchema.shape.instructions.optional(),
  }),
  locateFolder: z.object({ folder, path: z.string().min(1) }),
  listExcludable: z.object({ folder }),
  previewExclusions: z.object({ folder, excluded }),
  previewIgnoreList: z.object({ ignore: excluded }),
  rebuildIndex: z.object({ folder }),
  forgetFolder: z.object({ folder, deleteChats: z.boolean() }),
  index: z.object({ folder, patienceMs: patience, ocrPatienceMs: patience }),
  listProblems: z.object({ folder }),
  listSkipped: z.object({ folder }),
};

export interface IndexReport {
  notes: number;
  passages: number;
  /** Passages embedded since the folder was opened. */
  embedded: number;
  problems: Problem[];
  skipped: SkippedFile[];
  /** What limits searches, such as a model that could not be had. */
  notices: string[];
}

export interface FolderReplies {
  /** Gives the real path that names the folder from then on. */
  openFolder: [string];
  openSample: [string];
  selectFolder: [void];
  /** A new line of `excluded` may be any real path. It is stored in gitignore syntax. */
  updateFolder: [void];
  setFolderRules: [void];
  /** Reconnects a folder that has moved to `path`, with its index, options and chats. Gives its new real path. */
  locateFolder: [string];
  /** The paths of the notes on disk, excluded or not. */
  listExcludable: [string[]];
  previewExclusions: [ExclusionPreview];
  /** What each line of the settings' list would do, over all folders. */
  previewIgnoreList: [LineEffect[]];
  rebuildIndex: [void];
  forgetFolder: [void];
  /** Waits for the models and for the index to match the disk, or for no longer than `patienceMs`. `ocrPatienceMs` limits only the wait for OCR. */
  index: [IndexReport];
  listProblems: [Problem[]];
  listSkipped: [SkippedFile[]];
}
