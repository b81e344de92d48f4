import { useState, type ReactNode } from 'react';
import { Dialog } from '../controls/dialog';
import { Failure } from '../controls/failure';
import { useAttempt, useEngine } from '../engine';

/** A browser cannot tell the path of a folder that is picked, so there it is typed. */
function PathDialog({ onClose }: { onClose: () => void }): ReactNode {
  const call = useEngine();
  const { attempt, error } = useAttempt();
  const [path, setPath] = useState('');
  return (
    <Dialog title="Choose your notes folder" onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          attempt(call('openFolder', { path: path.trim() }).then(onClose));
        }}
      >
        <label className="field">
          Path of the folder
          <input required value={path} onChange={(event) => setPath(event.target.value)} />
        </label>
        <Failure>{error}</Failure>
        <button className="button primary">Open</button>
      </form>
    </Dialog>
  );
}

export function useChooseFolder(): { choose: () => void; dialog: ReactNode } {
  const [typing, setTyping] = useState(false);
  return {
    choose: () => (window.shell ? void window.shell.chooseFolder() : setTyping(true)),
    dialog: typing && <PathDialog onClose={() => setTyping(false)} />,
  };
}
