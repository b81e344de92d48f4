import type { ReactNode } from 'react';
import { counted, describeWork } from '../../shared/describe-work';
import type { FolderState, ModelState } from '../../shared/state';
import { Failure } from '../controls/failure';
import { LocateButton } from './choose-folder';
import { BackgroundWork, MissingModels } from './model-status';

export function FolderStatus({ folder, models }: { folder: FolderState; models: ModelState[] }): ReactNode {
  const { activity, notes, paused, leftOutBy } = folder;
  const work = describeWork(folder, models);
  return (
    <>
      {work.map((it, i) => (
        <BackgroundWork key={i} work={it} />
      ))}
      {activity.kind === 'idle' && work.length === 0 && <p>{counted(notes, 'note')}, up to date</p>}
      {paused && <p>{counted(notes, 'note')}, indexing paused</p>}
      <Failure>{'reason' in activity ? activity.reason : undefined}</Failure>
      {activity.kind === 'offline' && <LocateButton folder={folder} />}
      {leftOutBy && <p className="failure">This whole folder is left out by {leftOutBy}.</p>}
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
  return (
    <section className="index-status" aria-label="Index status">
      <FolderStatus folder={folder} models={models} />
      <MissingModels models={models} notices={folder.notices} />
      {folder.problems > 0 && (
        <button type="button" className="link" onClick={onManage}>
          {counted(folder.problems, 'file')} skipped
        </button>
      )}
    </section>
  );
}
