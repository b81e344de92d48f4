import { useState, type CSSProperties, type ReactNode } from 'react';
import type { EngineState, FolderState } from '../../shared/state';
import { ChatPane } from '../chat/chat-pane';
import { useChats } from '../chat/use-chats';
import { IconButton } from '../controls/icon';
import { PaneBoundary } from '../controls/pane-boundary';
import { Splitter } from '../controls/splitter';
import { shortcutOf, useCommands } from '../controls/use-commands';
import { useMedia } from '../controls/use-media';
import { useRemembered } from '../controls/use-remembered';
import { LibraryDialog } from '../library/library-dialog';
import { useHandedOver } from '../quick/hand-over';
import { SearchDialog } from '../search/search-dialog';
import { SettingsDialog } from '../settings/settings-dialog';
import { OpenPlaceContext } from '../source/place';
import { SourcePane } from '../source/source-pane';
import { useReader } from '../source/use-reader';
import '../styles/workspace.css';
import { Sidebar, type Panel } from './sidebar';

export function Workspace({ state, folder }: { state: EngineState; folder: FolderState }): ReactNode {
  const chats = useChats(folder.folder);
  const reader = useReader();
  const [panel, setPanel] = useState<Panel>();
  const [sidebarWidth, setSidebarWidth] = useRemembered<number>('sidebar-width', 248);
  const [sourceWidth, setSourceWidth] = useRemembered<number>('source-width', 500);
  const [isDocked, setDocked] = useRemembered<boolean>('sidebar-shown', true);
  const [isFloating, setFloating] = useState(false);
  // Without room for it, the sidebar lies over the chat, and only when it is asked for.
  const hasRoom = useMedia(`(min-width: ${reader.place ? 1080 : 720}px)`);
  const showsSidebar = hasRoom ? isDocked : isFloating;
  const toggleSidebar = (): void => (hasRoom ? setDocked(!isDocked) : setFloating(!isFloating));
  const closePanel = (): void => setPanel(undefined);

  function openChat(chatId?: string): void {
    chats.open(chatId);
    reader.close();
    setFloating(false);
  }
  useHandedOver(folder.folder, ({ chatId, place, among }) => {
    openChat(chatId);
    if (place) reader.open(place, among);
  });
  useCommands({
    newChat: () => openChat(),
    search: () => setPanel('search'),
    library: () => setPanel('library'),
    settings: () => setPanel('settings'),
    toggleSidebar,
  });

  const widths = { '--sidebar': `${sidebarWidth}px`, '--source': `${sourceWidth}px` } as CSSProperties;
  return (
    <div className="workspace" style={widths} data-floating={!hasRoom}>
      <PaneBoundary what="The sidebar" className="sidebar">
        <Sidebar
          hidden={!showsSidebar}
          state={state}
          folder={folder}
          chats={{ ...chats, open: openChat }}
          onPanel={setPanel}
        >
          {hasRoom && (
            <Splitter
              label="Sidebar width"
              width={sidebarWidth}
              range={[190, 400]}
              direction={1}
              onResize={setSidebarWidth}
            />
          )}
        </Sidebar>
      </PaneBoundary>
      {!hasRoom && isFloating && (
        <button type="button" className="scrim" aria-label="Close the sidebar" onClick={toggleSidebar} />
      )}
      <PaneBoundary
        what="This chat"
        className="chat"
        shows={chats.chatId}
        wayBack={{ label: 'Start a new chat', go: () => openChat() }}
      >
        <OpenPlaceContext value={reader.place}>
          <ChatPane chats={chats} folder={folder} state={state} onOpen={reader.open}>
            <IconButton
              icon="sidebar"
              label={showsSidebar ? 'Hide the sidebar' : 'Show the sidebar'}
              hint={shortcutOf('toggleSidebar')}
              onClick={toggleSidebar}
            />
          </ChatPane>
        </OpenPlaceContext>
      </PaneBoundary>
      {reader.place && (
        <PaneBoundary
          what="This note"
          className="source"
          shows={reader.place}
          wayBack={{ label: 'Close the note', go: reader.close }}
        >
          <SourcePane
            folder={state.folders.find((it) => it.folder === reader.place?.folder) ?? folder}
            reader={reader}
            place={reader.place}
          >
            <Splitter
              label="Source width"
              width={sourceWidth}
              range={[320, 1200]}
              direction={-1}
              onResize={setSourceWidth}
            />
          </SourcePane>
        </PaneBoundary>
      )}
      <PaneBoundary what="This dialog" className="over" shows={panel} wayBack={{ label: 'Close', go: closePanel }}>
        {panel === 'search' && <SearchDialog folder={folder} onOpen={reader.open} onClose={closePanel} />}
        {panel === 'library' && <LibraryDialog state={state} onClose={closePanel} />}
        {panel === 'settings' && <SettingsDialog state={state} onClose={closePanel} />}
      </PaneBoundary>
    </div>
  );
}
