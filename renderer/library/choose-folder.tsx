import { useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { FolderState } from '../../shared/state';
import { Dialog } from '../controls/dialog';
import { Failure } from '../controls/failure';
import { Form } from '../controls/form';
import { useReported } from '../controls/toast';
import { useCommands } from '../controls/use-commands';
import { request } from '../desktop';
import { useAttempt, useEngine } from '../engine';

interface PathProps {
  title: string;
  action: string;
  onChoose: (path: string) => Promise<unknown>;
  onClose: () => void;
}

/** A browser cannot tell the path of a folder that is picked, so there it is typed. */
function PathDialog({ title, action, onChoose, onClose }: PathProps): ReactNode {
  const [path, setPath] = useState('');
  // The sidebar that holds its button may be hidden.
  return createPortal(
    <Dialog title={title} onClose={onClose}>
      <Form action={action} onSubmit={() => onChoose(path).then(onClose)}>
        <label className="field">
          Path of the folder
          <input required placeholder="~/Notes" value={path} onChange={(event) => setPath(event.target.value)} />
        </label>
      </Form>
    </Dialog>,
    document.body,
  );
}

export function useChooseFolder(): { choose: () => void; dialog: ReactNode } {
  const call = useEngine();
  const [typing, setTyping] = useState(false);
  const report = useReported();
  const choose = (): void => (window.shell ? report(request('chooseFolder', undefined)) : setTyping(true));
  useCommands({ openFolder: choose });
  return {
    choose,
    dialog: typing && (
      <PathDialog
        title="Choose your notes folder"
        action="Open"
        onChoose={(path) => call('openFolder', { path })}
        onClose={() => setTyping(false)}
      />
    ),
  };
}

/** Asks where an offline folder has moved to, and reconnects it. */
export function LocateButton({ folder: { folder, name } }: { folder: FolderState }): ReactNode {
  const call = useEngine();
  const [typing, setTyping] = useState(false);
  const { attempt, error } = useAttempt();
  const locate = (): void => (window.shell ? attempt(request('locateFolder', { folder })) : setTyping(true));
  return (
    <>
      <button type="button" className="button" onClick={locate}>
        Locate…
      </button>
      <Failure>{error}</Failure>
      {typing && (
        <PathDialog
          title={`Where is ${name} now?`}
          action="Reconnect"
          onChoose={(path) => call('locateFolder', { folder, path })}
          onClose={() => setTyping(false)}
        />
      )}
    </>
  );
}
