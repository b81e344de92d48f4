import fs from 'node:fs';
import path from 'node:path';
import { codeOf } from '../../shared/errors';

/** Takes only Footnote's own words. An error's message may quote a note or name a file, so just its kind and place are kept. */
export type Log = (event: string, error?: unknown) => void;

const MAX_BYTES = 200_000;
const FRAMES = 3;

function describe(error: unknown): string {
  if (!(error instanceof Error)) return '';
  const frames = (error.stack ?? '').replace(error.message, '').match(/[\w-]+\.cjs:\d+/g) ?? [];
  return ` (${[error.name, codeOf(error), ...frames.slice(0, FRAMES)].filter(Boolean).join(' ')})`;
}

/** Keeps the present file and the one before it. */
export function createLog(dataFolder: string): Log {
  const file = path.join(dataFolder, 'footnote.log');
  return (event, error) => {
    try {
      if ((fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0) > MAX_BYTES) fs.renameSync(file, `${file}.old`);
      fs.appendFileSync(file, `${new Date().toISOString()} ${event}${describe(error)}\n`, { mode: 0o600 });
    } catch {
      // A full disk is reported by the work that it stops.
    }
  };
}
