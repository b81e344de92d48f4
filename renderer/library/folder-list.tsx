import type { ReactNode } from 'react';
import type { FolderState } from '../../shared/state';
import { Failure } from '../controls/failure';
import { Icon, IconButton } from '../controls/icon';
import { useAttempt, useEngine } from '../engine';
import { useChooseFolder } from './choose-folder';

export function FolderList({ folders, current }: { folders: FolderState[]; current: FolderState }): ReactNode {
  const call = useEngine();
  const { choose, dialog } = useChooseFolder();
  const { attempt, error } = useAttempt();
  return (
    <section>
      <header>
        <h2>Folders</h2>
        <IconButton icon="add" label="Add a folder" onClick={choose} />
      </header>
      <ul>
        {folders
          .toSorted((a, b) => a.name.localeCompare(b.name) || a.folder.localeCompare(b.folder))
          .map(({ folder, name }) => (
            <li key={folder}>
              <button
                type="button"
                className="row"
                title={folder}
                aria-current={folder === current.folder}
                onClick={() => attempt(call('selectFolder', { folder }))}
              >
                <Icon name="folder" />
                <span>{name}</span>
              </button>
            </li>
          ))}
      </ul>
      <Failure>{error}</Failure>
      {dialog}
    </section>
  );
}
