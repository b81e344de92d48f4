import { useState, type ReactNode } from 'react';
import type { EngineState, FolderState } from '../shared/state';
import { ChatList } from './chat/chat-list';
import { ChatPane } from './chat/chat-pane';
import { useChats } from './chat/use-chats';
import { FolderList } from './library/folder-list';
import { IndexStatus } from './library/index-status';
import { SettingsDialog } from './settings/settings-dialog';
import type { Place } from './source/place';
import { SourcePane } from './source/source-pane';
import './styles/workspace.css';

export function Workspace({ state, folder }: { state: EngineState; folder: FolderState }): ReactNode {
  const chats = useChats(folder.folder);
  const [place, setPlace] = useState<Place>();
  return (
    <div className="workspace" data-reading={place !== undefined}>
      <nav className="sidebar" aria-label="Folders and chats">
        <FolderList folders={state.folders} current={folder} />
        <ChatList chats={chats} />
        <IndexStatus folder={folder} models={state.models} />
        <SettingsDialog settings={state.settings} />
      </nav>
      <ChatPane chats={chats} folderName={folder.name} onOpen={setPlace} />
      {place && <SourcePane folder={folder} place={place} onOpen={setPlace} onClose={() => setPlace(undefined)} />}
    </div>
  );
}
