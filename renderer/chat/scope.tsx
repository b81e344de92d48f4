import type { ReactNode } from 'react';
import { folderName, noteName } from '../../shared/note-name';
import { Icon, IconButton } from '../controls/icon';
import { ALSO_IN, ONLY_IN } from './wording';

export function PathLabel({ path }: { path: string }): ReactNode {
  const isFolder = path.endsWith('/');
  return (
    <>
      <Icon name={isFolder ? 'folder' : 'note'} />
      <span dir="auto">{isFolder ? path.slice(0, -1) : noteName(path)}</span>
    </>
  );
}

/** The notes and folders that a question is kept to. */
export function Scope({ within, onRemove }: { within: string[]; onRemove?: (path: string) => void }): ReactNode {
  return (
    within.length > 0 && (
      <ul className="scope" aria-label={ONLY_IN}>
        {within.map((path) => (
          <li key={path} title={path}>
            <PathLabel path={path} />
            {onRemove && <IconButton icon="close" label={`Remove ${path}`} onClick={() => onRemove(path)} />}
          </li>
        ))}
      </ul>
    )
  );
}

/** The other notes folders that a question is put to. */
export function AlsoAsked({
  also = [],
  onRemove,
}: {
  also?: string[];
  onRemove?: (folder: string) => void;
}): ReactNode {
  return (
    also.length > 0 && (
      <ul className="scope" aria-label={ALSO_IN}>
        {also.map((folder) => (
          <li key={folder} title={folder}>
            <Icon name="add" />
            <span dir="auto">{folderName(folder)}</span>
            {onRemove && (
              <IconButton icon="close" label={`Stop asking ${folderName(folder)}`} onClick={() => onRemove(folder)} />
            )}
          </li>
        ))}
      </ul>
    )
  );
}
