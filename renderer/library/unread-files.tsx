import type { ReactNode } from 'react';
import { byKind, counted } from '../../shared/describe-work';
import type { FolderState, Problem } from '../../shared/state';
import { Failure } from '../controls/failure';
import { useLongList } from '../controls/long-list';
import { useCall } from '../engine';

/** A reason that all the files share is given once. */
function FileList({ files, sharesReason = false }: { files: Problem[]; sharesReason?: boolean }): ReactNode {
  const { shown, more } = useLongList(files, 50);
  return (
    <>
      {sharesReason ? (
        <div className="problems">
          <p className="quiet">{files[0]?.reason}</p>
          {shown.map(({ path }) => (
            <p key={path} dir="auto">
              {path}
            </p>
          ))}
        </div>
      ) : (
        <dl className="problems">
          {shown.map(({ path, reason }) => (
            <div key={path}>
              <dt dir="auto">{path}</dt>
              <dd>{reason}</dd>
            </div>
          ))}
        </dl>
      )}
      {more}
    </>
  );
}

/** The files that are damaged, locked or past a limit. */
export function Problems({ folder, isOpen }: { folder: FolderState; isOpen: boolean }): ReactNode {
  const { value = [], error } = useCall(
    'listProblems',
    { folder: folder.folder },
    `${folder.revision} ${folder.problems}`,
  );
  return (
    <details open={isOpen}>
      <summary>{counted(folder.problems, 'file')} skipped</summary>
      <Failure>{error}</Failure>
      <FileList files={value} />
    </details>
  );
}

/** The sound files that give no text, by their kind. */
export function OtherFiles({ folder }: { folder: FolderState }): ReactNode {
  const { value = [], error } = useCall(
    'listSkipped',
    { folder: folder.folder },
    `${folder.revision} ${folder.skipped}`,
  );
  return (
    <details className="other-files">
      <summary>{counted(folder.skipped, 'other file')} not read</summary>
      <Failure>{error}</Failure>
      {byKind(value).map(([kind, files]) => (
        <details key={kind}>
          <summary>
            {kind} ({files.length.toLocaleString('en')})
          </summary>
          <FileList files={files} sharesReason={files.every(({ reason }) => reason === files[0]?.reason)} />
        </details>
      ))}
    </details>
  );
}
