import { useState, type ReactNode } from 'react';
import type { FolderState } from '../../shared/state';
import { Dialog } from '../controls/dialog';
import { Form } from '../controls/form';
import { Instructions } from '../controls/instructions';
import { useReported } from '../controls/toast';
import { useEngine } from '../engine';

export function StaysLocal({ folder: { folder, staysLocal, holdsLocalNotes } }: { folder: FolderState }): ReactNode {
  const call = useEngine();
  const report = useReported();
  return (
    <>
      <label className="field check">
        <input
          type="checkbox"
          checked={staysLocal}
          onChange={({ target }) => report(call('setFolderRules', { folder, staysLocal: target.checked }))}
        />
        Never leaves this machine
      </label>
      {holdsLocalNotes && !staysLocal && (
        <p className="quiet">It stays here anyway, since a folder above or inside it is marked.</p>
      )}
    </>
  );
}

export function InstructionsDialog({ folder, onClose }: { folder: FolderState; onClose: () => void }): ReactNode {
  const call = useEngine();
  const [instructions, setInstructions] = useState(folder.instructions);
  return (
    <Dialog title={`Instructions for ${folder.name}`} onClose={onClose}>
      <Form
        action="Save"
        onSubmit={() => call('setFolderRules', { folder: folder.folder, instructions }).then(onClose)}
      >
        <Instructions
          label="What the chat model should know when it answers from this folder"
          text={instructions}
          onChange={setInstructions}
        />
      </Form>
    </Dialog>
  );
}
