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

export function ForgetDialog({ folder: { folder, name }, onClose }: Props): ReactNode {
  const call = useEngine();
  const [deleteChats, setDeleteChats] = useState(false);
  const listed = useCall('listChats', { folder }).value ?? [];
  const deleted = useCall('listDeletedChats', { folder }).value ?? [];
  const drafts = useCall('listDrafts', { folder }).value ?? [];
  const chats = listed.length + deleted.length + drafts.filter(({ isNew }) => isNew).length;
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
