import type { EngineClient } from '../../../shared/contract';
import type { IndexReport } from '../../../shared/contract/folders';
import { describeWork } from '../../../shared/describe-work';
import { indexAll } from '../index-all';
import { createProgress } from './progress';
import { startEngine } from './start-engine';
import { warn } from './terminal';

export interface OpenFolder {
  call: EngineClient;
  folder: string;
  /** The real paths of the other folders. */
  also: string[];
  /** That of the first folder, with the notices of all. */
  report: IndexReport;
  /** A result with each `folder` in it as the user gave it. */
  asGiven: <T>(result: T) => T;
}

// Long enough for a page or two, so that each command brings OCR a step further.
const OCR_PATIENCE_MS = 10_000;

/** Brings the folder's index up to date, showing progress, and then does the work. */
export async function withFolder(
  path: string,
  work: (open: OpenFolder) => void | Promise<void>,
  { onlyIndexes = false, also: others = [] }: { onlyIndexes?: boolean; also?: string[] } = {},
): Promise<void> {
  const engine = startEngine('command', { trustsModels: onlyIndexes });
  const { call } = engine;
  try {
    const folder = await call('openFolder', { path });
    const also = await Promise.all(others.map((other) => call('openFolder', { path: other })));
    const progress = createProgress(process.stderr);
    const indexed = new AbortController();
    const watching = call(
      'watchState',
      {},
      {
        signal: indexed.signal,
        onProgress: ({ folders, models }) =>
          progress.show([...folders.flatMap((it) => describeWork(it, [])), ...describeWork(undefined, models)][0]),
      },
    );
    const ocrPatienceMs = onlyIndexes ? undefined : OCR_PATIENCE_MS;
    const report = await indexAll(call, { folder, also }, { ocrPatienceMs }).finally(async () => {
      indexed.abort();
      await watching;
      progress.clear();
    });
    report.notices.forEach(warn);
    const given = new Map([...also.map((real, i) => [real, others[i]] as const).toReversed(), [folder, path]]);
    const named = (key: string, value: unknown): unknown => (key === 'folder' && given.get(value as string)) || value;
    const asGiven = <T>(result: T): T => (also.length > 0 ? (JSON.parse(JSON.stringify(result, named)) as T) : result);
    await work({ call, folder, also, report, asGiven });
  } finally {
    await engine.close();
  }
}
