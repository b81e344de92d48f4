import { useState, type ReactNode } from 'react';
import { counted, describeWork } from '../../shared/describe-work';
import type { FolderState, ModelState } from '../../shared/state';
import { Dialog } from '../controls/dialog';
import { Failure } from '../controls/failure';
import { useAttempt, useCall, useEngine } from '../engine';

function SkippedFiles({ folder, onClose }: { folder: FolderState; onClose: () => void }): ReactNode {
  const { value = [], error } = useCall('listProblems', { folder: folder.folder }, folder.revision);
  return (
    <Dialog title="Skipped files" onClose={onClose}>
      <Failure>{error}</Failure>
      <dl className="problems">
        {value.map(({ path, reason }) => (
          <div key={path}>
            <dt>{path}</dt>
            <dd>{reason}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}

export function IndexStatus({ folder, models }: { folder: FolderState; models: ModelState[] }): ReactNode {
  const call = useEngine();
  const { attempt, error } = useAttempt();
  const [listing, setListing] = useState(false);
  const { activity, notes, problems } = folder;
  const work = describeWork(folder, models);
  const missing = models.flatMap(({ status }) => (status.kind === 'missing' ? status.reason : []));
  return (
    <section className="index-status" aria-label="Index status">
      {work.map(({ label, share }, i) => (
        <label key={i}>
          {label}
          <progress value={share} />
        </label>
      ))}
      {activity.kind === 'idle' && work.length === 0 && <p>{counted(notes, 'note')}, up to date</p>}
      <Failure>{'reason' in activity ? activity.reason : error}</Failure>
      {missing.length > 0 && (
        <p>
          {folder.notices[0] ?? `Results may be less exact. ${missing[0]}`}{' '}
          <button type="button" className="link" onClick={() => attempt(call('retryModels', {}))}>
            Try again
          </button>
        </p>
      )}
      {problems > 0 && (
        <button type="button" className="link" onClick={() => setListing(true)}>
          {counted(problems, 'file')} skipped
        </button>
      )}
      {listing && <SkippedFiles folder={folder} onClose={() => setListing(false)} />}
    </section>
  );
}
