import { z } from 'zod';
import type { Located, QuickResults } from '../answer';
import { folder, notePath, query, within } from './fields';

export const searchParams = {
  locate: z.object({
    folder,
    citation: z.object({
      path: notePath,
      start: z.int(),
      quote: query,
      before: z.string(),
      date: z.object({ from: z.string() }).optional(),
    }),
  }),
  quickSearch: z.object({ folder, question: query, within }),
  resolveWithin: z.object({ folder, also: z.array(folder).optional(), within }),
  listFilters: z.object({ folder }),
  findPaths: z.object({ folder, text: query }),
};

export interface SearchReplies {
  /** Finds a saved citation in the notes as they are now. */
  locate: [Located];
  /** For text that is still being typed: no reranker, and the last word may be unfinished. */
  quickSearch: [QuickResults];
  /** Paths in any spelling, as the index has them. One that holds no note is an error. */
  resolveWithin: [string[]];
  listFilters: [{ folders: string[]; tags: string[] }];
  /** Notes, and folders with a closing slash, by part of their path. */
  findPaths: [string[]];
}
