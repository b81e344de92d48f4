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

/** Brings the folder's index up to date, showing progress, and then does the work. */
export async function withFolder(path: string, work: (open: OpenFolder) => void | Promise<void>): Promise<void> {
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
    const report = await call('index', { folder }).finally(async () => {
      indexed.abort();
      await watching;
      progress.clear();
    });
    report.notices.forEach(warn);
    await work({ call, folder, report });
  } finally {
    await engine.close();
  }
}
