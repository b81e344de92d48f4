import { useEffect, useState, type ReactNode } from 'react';
import type { EngineClient } from '../shared/contract';
import { messageOf } from '../shared/errors';
import type { EngineState } from '../shared/state';
import { EngineContext } from './engine';
import { Welcome } from './library/welcome';
import { Workspace } from './workspace';

export function App({ call }: { call: EngineClient }): ReactNode {
  const [state, setState] = useState<EngineState>();
  const [failure, setFailure] = useState<{ of: EngineClient; message: string }>();
  useEffect(() => {
    const unmounted = new AbortController();
    call('watchState', {}, { signal: unmounted.signal, onProgress: setState }).catch((error: unknown) => {
      if (!unmounted.signal.aborted) setFailure({ of: call, message: messageOf(error) });
    });
    return () => unmounted.abort();
  }, [call]);

  const folder = state?.folders[0];
  return (
    <EngineContext value={call}>
      {failure?.of === call && (
        <p className="banner" role="alert">
          {failure.message}
        </p>
      )}
      {state && (folder ? <Workspace key={folder.folder} state={state} folder={folder} /> : <Welcome />)}
    </EngineContext>
  );
}
