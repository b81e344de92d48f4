import type { ReactNode } from 'react';
import { counted, describeWork } from '../../shared/describe-work';
import type { FolderState, ModelState } from '../../shared/state';
import { Failure } from '../controls/failure';
import { useReported } from '../controls/toast';
import { WorkBar } from '../controls/work-bar';
import { useEngine } from '../engine';

export function FolderStatus({ folder, models }: { folder: FolderState; models: ModelState[] }): ReactNode {
  const { activity, notes } = folder;
  const work = describeWork(folder, models);
  return (
    <>
      {work.map((it, i) => (
        <WorkBar key={i} work={it} />
      ))}
      {activity.kind === 'idle' && work.length === 0 && <p>{counted(notes, 'note')}, up to date</p>}
      {activity.kind === 'paused' && <p>{counted(notes, 'note')}, indexing paused</p>}
      <Failure>{'reason' in activity ? activity.reason : undefined}</Failure>
    </>
  );
}

export function IndexStatus({
  folder,
  models,
  onManage,
}: {
  folder: FolderState;
  models: ModelState[];
  onManage: () => void;
}): ReactNode {
  const call = useEngine();
  const report = useReported();
  const missing = models.flatMap(({ status }) => (status.kind === 'missing' ? status.reason : []));
  return (
    <section className="index-status" aria-label="Index status">
      <FolderStatus folder={folder} models={models} />
      {missing.length > 0 && (
        <p>
          {folder.notices[0] ?? `Results may be less exact. ${missing[0]}`}{' '}
          <button type="button" className="link" onClick={() => report(call('retryModels', {}))}>
            Try again
          </button>
        </p>
      )}
      {folder.problems > 0 && (
        <button type="button" className="link" onClick={onManage}>
          {counted(folder.problems, 'file')} skipped
        </button>
      )}
    </section>
  );
}
