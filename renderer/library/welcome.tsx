import type { ReactNode } from 'react';
import icon from '../../assets/icon.svg';
import { Failure } from '../controls/failure';
import { useAttempt, useEngine } from '../engine';
import { ServerCard } from '../server/server-card';
import { useChooseFolder } from './choose-folder';

export function Welcome(): ReactNode {
  const call = useEngine();
  const { choose, dialog } = useChooseFolder();
  const { attempt, error } = useAttempt();
  return (
    <main className="welcome">
      <img src={icon} alt="" width={84} height={84} />
      <h1>Footnote</h1>
      <p>Ask your notes, and read the sentence behind every answer.</p>
      <div className="actions">
        <button type="button" className="button primary" onClick={choose}>
          Choose a folder
        </button>
        <button type="button" className="button" onClick={() => attempt(call('openSample', {}))}>
          Try the sample notes
        </button>
      </div>
      <Failure>{error}</Failure>
      <p className="quiet">
        {window.shell && 'Or drop a folder here. '}Footnote only reads your notes, and they stay on this machine.
      </p>
      <ServerCard />
      {dialog}
    </main>
  );
}
