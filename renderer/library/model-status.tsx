import type { ReactNode } from 'react';
import type { Work } from '../../shared/describe-work';
import type { ModelState } from '../../shared/state';
import { useReported } from '../controls/toast';
import { WorkBar } from '../controls/work-bar';
import { useEngine } from '../engine';

/** Work in the background, with a way to cancel it if it is a download. */
export function BackgroundWork({ work }: { work: Work }): ReactNode {
  const call = useEngine();
  const report = useReported();
  const { download: name } = work;
  return (
    <div>
      <WorkBar work={work} />
      {name && (
        <button
          type="button"
          className="link"
          aria-label={`Cancel download of ${name}`}
          onClick={() => report(call('cancelDownload', { name }))}
        >
          Cancel download
        </button>
      )}
    </div>
  );
}

/** Why each model that was asked for is not there, unless a notice has said so, and the way to get it. */
export function MissingModels({ models, notices }: { models: ModelState[]; notices: string[] }): ReactNode {
  const call = useEngine();
  const report = useReported();
  return models.map(
    ({ name, status }) =>
      status.kind === 'missing' && (
        <p key={name}>
          {notices.find((notice) => notice.includes(status.reason)) ?? `Results may be less exact. ${status.reason}`}{' '}
          <button type="button" className="link" onClick={() => report(call('retryModels', { name }))}>
            {status.isCancelled ? 'Resume download' : 'Try again'}
          </button>
        </p>
      ),
  );
}
