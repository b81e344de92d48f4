import type { ReactNode } from 'react';
import type { Activity, FolderState } from '../../shared/state';
import { Icon, IconButton } from '../controls/icon';
import { useReported } from '../controls/toast';
import { showMenu } from '../desktop';
import { useEngine } from '../engine';
import { useChooseFolder } from './choose-folder';

interface Props {
  folders: FolderState[];
  current: FolderState;
  onManage: () => void;
}

const BADGES: Partial<Record<Activity['kind'], string>> = {
  reading: 'indexing',
  embedding: 'indexing',
  paused: 'paused',
  offline: 'offline',
  failed: 'stopped',
};

export function byName(folders: FolderState[]): FolderState[] {
  return folders.toSorted((a, b) => a.name.localeCompare(b.name) || a.folder.localeCompare(b.folder));
}

export function FolderList({ folders, current, onManage }: Props): ReactNode {
  const call = useEngine();
  const report = useReported();
  const { choose, dialog } = useChooseFolder();
  return (
    <section className="folder-list">
      <header>
        <h2>Folders</h2>
        <IconButton icon="add" label="Add a folder" onClick={choose} />
      </header>
      <ul>
        {byName(folders).map(({ folder, name, activity: { kind } }) => (
          <li key={folder}>
            <button
              type="button"
              className="row"
              title={folder}
              aria-current={folder === current.folder}
              onClick={() => report(call('selectFolder', { folder }))}
              onContextMenu={(event) =>
                showMenu(event, {
                  [kind === 'paused' ? 'Resume Indexing' : 'Pause Indexing']: () =>
                    report(call('updateFolder', { folder, paused: kind !== 'paused' })),
                  'Library…': onManage,
                })
              }
            >
              <Icon name="folder" />
              <span dir="auto">{name}</span>
              <small>{BADGES[kind]}</small>
            </button>
          </li>
        ))}
      </ul>
      {dialog}
    </section>
  );
}
