import { z } from 'zod';
import { settingsSchema } from '../settings';
import type { Problem } from '../state';
import { folder, nothing } from './fields';

export const folderParams = {
  openFolder: z.object({ path: z.string().min(1) }),
  openSample: nothing,
  selectFolder: z.object({ folder }),
  updateFolder: z.object({ folder, paused: z.boolean().optional(), excluded: settingsSchema.shape.ignore.optional() }),
  rebuildIndex: z.object({ folder }),
  forgetFolder: z.object({ folder, deleteChats: z.boolean() }),
  index: z.object({ folder, patienceMs: z.int().min(0).optional() }),
  listProblems: z.object({ folder }),
};

export interface IndexReport {
  notes: number;
  passages: number;
  /** Passages embedded since the folder was opened. */
  embedded: number;
  problems: Problem[];
  /** What limits searches, such as a model that could not be had. */
  notices: string[];
}

export interface FolderReplies {
  /** Gives the real path that names the folder from then on. */
  openFolder: [string];
  openSample: [string];
  selectFolder: [void];
  updateFolder: [void];
  rebuildIndex: [void];
  forgetFolder: [void];
  /** Waits for the models and for the index to match the disk, or for no longer than `patienceMs`. */
  index: [IndexReport];
  listProblems: [Problem[]];
}
