import type { EngineApi, EngineClient } from '../../shared/contract';
import type { IndexReport } from '../../shared/contract/folders';
import { folderName } from '../../shared/note-name';

/** Brings each folder up to date. Gives the first one's report with the notices of all, under their names if there are several. */
export async function indexAll(
  call: EngineClient,
  { folder, also }: { folder: string; also: string[] },
  patience: Omit<EngineApi['index']['params'], 'folder'>,
): Promise<IndexReport> {
  const index = (each: string): Promise<IndexReport> => call('index', { folder: each, ...patience });
  const reports = await Promise.all([index(folder), ...also.map(index)]);
  const [first] = reports;
  if (also.length === 0) return first;
  const notices = [folder, ...also].flatMap(
    (each, i) => reports[i]?.notices.map((it) => `${folderName(each)}: ${it}`) ?? [],
  );
  return { ...first, notices };
}
