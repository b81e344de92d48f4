import { z } from 'zod';

export const MAX_QUESTION_CHARS = 20_000;

export const nothing = z.object({});
/** The real path of a notes folder. */
export const folder = z.string();
export const notePath = z.string().transform((path) => path.replace(/^\.\//, ''));
export const query = z.string().max(MAX_QUESTION_CHARS, `is longer than the limit of ${MAX_QUESTION_CHARS} characters`);
export const offset = z.int().min(0).optional();
/** Notes and folders to keep to. None means all. */
export const within = z.array(z.string()).default([]);
const MAX_FOLDERS = 50;
/** Other open folders to ask too. */
export const also = z.array(folder).max(MAX_FOLDERS, `are more than the limit of ${MAX_FOLDERS} folders`).optional();
/** Answer even if nothing seems relevant. */
export const anyway = z.boolean().default(false);
