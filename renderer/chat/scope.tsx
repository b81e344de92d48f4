import type { ReactNode } from 'react';
import { noteName } from '../../shared/note-name';
import { Icon, IconButton } from '../controls/icon';
import { ONLY_IN } from './wording';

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
