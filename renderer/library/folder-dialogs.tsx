import { useState, type ReactNode } from 'react';
import { counted } from '../../shared/describe-work';
import type { FolderState } from '../../shared/state';
import { Dialog } from '../controls/dialog';
import { Form } from '../controls/form';
import { useCall, useEngine } from '../engine';

interface Props {
  folder: FolderState;
  onClose: () => void;
}

/** The pattern that means just this path. */
const patternFor = (path: string): string => `/${path.replace(/[\\*?[\]]/g, '\\$&')}`;

export function ExcludeDialog({ folder: { folder, name, excluded: saved }, onClose }: Props): ReactNode {
  const call = useEngine();
  const [excluded, setExcluded] = useState(saved);
  const folders = useCall('listFilters', { folder }).value?.folders ?? [];
  return (
    <Dialog title={`Exclude from ${name}`} onClose={onClose}>
      <Form action="Save" onSubmit={() => call('updateFolder', { folder, excluded }).then(onClose)}>
        <label className="field">
          Add a folder
          <select
            value=""
            onChange={({ target }) => setExcluded(`${excluded.trim()}\n${patternFor(target.value)}`.trim())}
          >
            <option value="">Choose…</option>
            {folders.map((path) => (
              <option key={path} value={path}>
                {path}
              </option>
            ))}
          </select>
        </label>
        <label className="field">
          Files and folders to leave out, one pattern a line
          <textarea
            rows={4}
            placeholder="*.pdf"
            value={excluded}
            onChange={({ target }) => setExcluded(target.value)}
          />
        </label>
        <p className="quiet">Their text is erased from the index. The files stay as they are.</p>
      </Form>
    </Dialog>
  );
}

export function ForgetDialog({ folder: { folder, name }, onClose }: Props): ReactNode {
  const call = useEngine();
  const [deleteChats, setDeleteChats] = useState(false);
  const chats = useCall('listChats', { folder }).value?.length ?? 0;
  return (
    <Dialog title={`Forget ${name}?`} onClose={onClose}>
      <Form
        action="Forget"
        onSubmit={() => call('forgetFolder', { folder, deleteChats })}
        others={
          <button type="button" className="button" onClick={onClose}>
            Cancel
          </button>
        }
      >
        <p>Its index is deleted. Your notes stay as they are.</p>
        {chats > 0 && (
          <label className="field check">
            <input type="checkbox" checked={deleteChats} onChange={({ target }) => setDeleteChats(target.checked)} />
            Also delete {counted(chats, 'chat')} quoting it. Kept chats come back if you add the folder again.
          </label>
        )}
      </Form>
    </Dialog>
  );
}
