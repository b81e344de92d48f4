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
  offline: 'offline',
  failed: 'stopped',
};

function badgeOf({ activity, paused }: FolderState): string {
  return [BADGES[activity.kind], paused && 'paused'].filter(Boolean).join(', ');
}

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
        {byName(folders).map((state) => (
          <li key={state.folder}>
            <button
              type="button"
              className="row"
              title={state.folder}
              aria-current={state.folder === current.folder}
              onClick={() => report(call('selectFolder', { folder: state.folder }))}
              onContextMenu={(event) =>
                showMenu(event, {
                  [state.paused ? 'Resume Indexing' : 'Pause Indexing']: () =>
                    report(call('updateFolder', { folder: state.folder, paused: !state.paused })),
                  'Library…': onManage,
                })
              }
            >
              <Icon name="folder" />
              <span dir="auto">{state.name}</span>
              <small>{badgeOf(state)}</small>
            </button>
          </li>
        ))}
      </ul>
      {dialog}
    </section>
  );
}
