import type { EngineClient } from '../../../shared/contract';
import type { IndexReport } from '../../../shared/contract/folders';
import { describeWork } from '../../../shared/describe-work';
import { configFrom, createEngine } from '../../engine/create-engine';
import { createProgress } from './progress';
import { warn } from './terminal';

export interface OpenFolder {
  call: EngineClient;
  folder: string;
  report: IndexReport;
}

// Long enough for a page or two, so that each command brings OCR a step further.
const OCR_PATIENCE_MS = 10_000;

/** Brings the folder's index up to date, showing progress, and then does the work. */
export async function withFolder(
  path: string,
  work: (open: OpenFolder) => void | Promise<void>,
  { waitsForOcr = false } = {},
): Promise<void> {
  const engine = createEngine(configFrom(process.env, __dirname, 'command'));
  const { call } = engine;
  try {
    const folder = await call('openFolder', { path });
    const progress = createProgress(process.stderr);
    const indexed = new AbortController();
    const watching = call(
      'watchState',
      {},
      {
        signal: indexed.signal,
        onProgress: ({ folders, models }) => progress.show(describeWork(folders[0], models)[0]),
      },
    );
    const report = await call('index', { folder, ocrPatienceMs: waitsForOcr ? undefined : OCR_PATIENCE_MS }).finally(
      async () => {
        indexed.abort();
        await watching;
        progress.clear();
      },
    );
    report.notices.forEach(warn);
    await work({ call, folder, report });
  } finally {
    await engine.close();
  }
}
