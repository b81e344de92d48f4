import { useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Dialog } from '../controls/dialog';
import { Form } from '../controls/form';
import { useReported } from '../controls/toast';
import { useCommands } from '../controls/use-commands';
import { request } from '../desktop';
import { useEngine } from '../engine';

/** A browser cannot tell the path of a folder that is picked, so there it is typed. */
function PathDialog({ onClose }: { onClose: () => void }): ReactNode {
  const call = useEngine();

  const [path, setPath] = useState('');
  return (
    <Dialog title="Choose your notes folder" onClose={onClose}>
      <Form action="Open" onSubmit={() => call('openFolder', { path: path.trim() }).then(onClose)}>
        <label className="field">
          Path of the folder
          <input required value={path} onChange={(event) => setPath(event.target.value)} />
        </label>
      </Form>
    </Dialog>
  );
}

export function useChooseFolder(): { choose: () => void; dialog: ReactNode } {
  const [typing, setTyping] = useState(false);
  const report = useReported();
  const choose = (): void => (window.shell ? report(request('chooseFolder', undefined)) : setTyping(true));
  useCommands({ openFolder: choose });
  return {
    choose,
    // The sidebar that holds the button may be hidden.
    dialog: typing && createPortal(<PathDialog onClose={() => setTyping(false)} />, document.body),
  };
}
