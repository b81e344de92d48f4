import { useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import { QUICK_PAGE } from '../shared/channels';
import type { EngineClient } from '../shared/contract';
import { codeOf, messageOf } from '../shared/errors';
import type { EngineState } from '../shared/state';
import { RestoreOffer } from './controls/restore-offer';
import { Toasts } from './controls/toast';
import { useMedia } from './controls/use-media';
import { EngineContext } from './engine';
import { DropZone } from './library/drop-zone';
import { Welcome } from './library/welcome';
import { QuickWindow } from './quick/quick-window';
import { ChatServerProvider } from './server/chat-server';
import { Workspace } from './workspace/workspace';

const Screen = location.hash === QUICK_PAGE ? QuickWindow : Workspace;

export function App({ call }: { call: EngineClient }): ReactNode {
  const [state, setState] = useState<EngineState>();
  const [failure, setFailure] = useState<{ of: EngineClient; error: unknown }>();
  const [restores, setRestores] = useState(0);
  /** All that is on show may have come from the damaged file, so the page starts afresh. */
  function startAfresh(): void {
    setState(undefined);
    setFailure(undefined);
    setRestores(restores + 1);
  }
  useEffect(() => {
    const unmounted = new AbortController();
    call('watchState', {}, { signal: unmounted.signal, onProgress: setState }).catch((error: unknown) => {
      if (!unmounted.signal.aborted) setFailure({ of: call, error });
    });
    return () => unmounted.abort();
  }, [call, restores]);

  const systemTheme = useMedia('(prefers-color-scheme: dark)') ? 'dark' : 'light';
  const theme = state?.settings.theme ?? 'system';
  useLayoutEffect(() => {
    document.documentElement.dataset['theme'] = theme === 'system' ? systemTheme : theme;
  }, [theme, systemTheme]);

  const error = failure?.of === call ? failure.error : undefined;
  const isDamage = codeOf(error) === 'chats-damaged';
  const folder = state?.folders[0];
  return (
    <EngineContext value={call}>
      <Toasts>
        <RestoreOffer call={call} isDamaged={isDamage || state?.areChatsDamaged === true} onRestored={startAfresh} />
        {error !== undefined && !isDamage && (
          <p className="banner" role="alert">
            {messageOf(error)}
          </p>
        )}
        {state && (
          <ChatServerProvider state={state}>
            {folder ? <Screen key={folder.folder} state={state} folder={folder} /> : <Welcome />}
            <DropZone />
          </ChatServerProvider>
        )}
      </Toasts>
    </EngineContext>
  );
}
