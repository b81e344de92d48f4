import { useEffect, type ReactNode } from 'react';
import type { EngineState, FolderState } from '../../shared/state';
import { ChatPane } from '../chat/chat-pane';
import { useChats } from '../chat/use-chats';
import { IconButton } from '../controls/icon';
import { useReported } from '../controls/toast';
import { useStable } from '../controls/use-stable';
import { request } from '../desktop';
import type { Place } from '../source/place';
import { handOver } from './hand-over';

/** A chat and nothing else. It is saved like any other, and a chip opens it in the full app. */
export function QuickWindow({ state, folder }: { state: EngineState; folder: FolderState }): ReactNode {
  const chats = useChats(folder.folder);
  const report = useReported();
  const openApp = useStable((place?: Place, among?: Place[]) =>
    report(handOver({ folder: folder.folder, chatId: chats.chatId, place, among })),
  );
  // While an answer is being written, Esc stops that.
  const onKey = useStable(({ key, defaultPrevented }: KeyboardEvent) => {
    if (key === 'Escape' && !defaultPrevented && !chats.stop) report(request('closeWindow', undefined));
  });
  useEffect(() => {
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, [onKey]);
  return (
    <div className="quick">
      <ChatPane chats={chats} folder={folder} state={state} onOpen={openApp}>
        <IconButton icon="external" label="Open the full app" onClick={() => openApp()} />
      </ChatPane>
    </div>
  );
}
