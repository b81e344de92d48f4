import { useState, type ReactNode } from 'react';
import type { EngineState, FolderState } from '../../shared/state';
import { Dialog } from '../controls/dialog';
import { Failure } from '../controls/failure';
import { useAttempt, useEngine } from '../engine';
import { ExcludeDialog } from './exclude-dialog';
import { byName } from './folder-list';
import { InstructionsDialog, StaysLocal } from './folder-rules';
import { ForgetDialog } from './forget-dialog';
import { FolderStatus } from './index-status';
import { OtherFiles, Problems } from './unread-files';

function FolderCard({ folder: state, isCurrent }: { folder: FolderState; isCurrent: boolean }): ReactNode {
  const call = useEngine();
  const { attempt, error } = useAttempt();
  const [asking, setAsking] = useState<'exclude' | 'instruct' | 'forget'>();
  const { folder, name, paused, problems, skipped } = state;
  const action = (label: string, onClick: () => void): ReactNode => (
    <button type="button" className="button" onClick={onClick}>
      {label}
    </button>
  );
  return (
    <section className="card" aria-label={name}>
      <div>
        <h3 dir="auto">{name}</h3>
        <p className="quiet">{folder}</p>
      </div>
      <FolderStatus folder={state} models={[]} />
      <div className="actions">
        {action(paused ? 'Resume' : 'Pause', () => attempt(call('updateFolder', { folder, paused: !paused })))}
        {action('Rebuild', () => attempt(call('rebuildIndex', { folder })))}
        {action('Exclude…', () => setAsking('exclude'))}
        {action('Instructions…', () => setAsking('instruct'))}
        {action('Forget…', () => setAsking('forget'))}
      </div>
      <StaysLocal folder={state} />
      <Failure>{error}</Failure>
      {problems > 0 && <Problems folder={state} isOpen={isCurrent} />}
      {skipped > 0 && <OtherFiles folder={state} />}
      {asking === 'exclude' && <ExcludeDialog folder={state} onClose={() => setAsking(undefined)} />}
      {asking === 'instruct' && <InstructionsDialog folder={state} onClose={() => setAsking(undefined)} />}
      {asking === 'forget' && <ForgetDialog folder={state} onClose={() => setAsking(undefined)} />}
    </section>
  );
}

export function LibraryDialog({ state: { folders }, onClose }: { state: EngineState; onClose: () => void }): ReactNode {
  return (
    <Dialog title="Library" onClose={onClose}>
      {byName(folders).map((folder) => (
        <FolderCard key={folder.folder} folder={folder} isCurrent={folder === folders[0]} />
      ))}
    </Dialog>
  );
}
