import type { ReactNode } from 'react';
import type { EngineState, FolderState } from '../../shared/state';
import { ChatList } from '../chat/chat-list';
import type { Chats } from '../chat/use-chats';
import { Icon, type IconName } from '../controls/icon';
import { shortcutOf } from '../controls/use-commands';
import { FolderList } from '../library/folder-list';
import { IndexStatus } from '../library/index-status';

export type Panel = 'search' | 'library' | 'settings';

interface Props {
  hidden: boolean;
  state: EngineState;
  folder: FolderState;
  chats: Chats;
  onPanel: (panel: Panel) => void;
  children: ReactNode;
}

export function Sidebar({ hidden, state, folder, chats, onPanel, children }: Props): ReactNode {
  const opener = (panel: Panel & IconName, label: string): ReactNode => (
    <button type="button" className="row" onClick={() => onPanel(panel)}>
      <Icon name={panel} />
      <span>{label}</span>
      <kbd aria-hidden="true">{shortcutOf(panel)}</kbd>
    </button>
  );
  return (
    <nav className="sidebar" aria-label="Folders and chats" hidden={hidden}>
      {opener('search', 'Search notes')}
      <FolderList folders={state.folders} current={folder} onManage={() => onPanel('library')} />
      <ChatList chats={chats} />
      <IndexStatus folder={folder} models={state.models} onManage={() => onPanel('library')} />
      <div>
        {opener('library', 'Library')}
        {opener('settings', 'Settings')}
      </div>
      {children}
    </nav>
  );
}
