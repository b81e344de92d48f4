import { useState, type ReactNode } from 'react';
import type { FolderState } from '../../shared/state';
import { useCall } from '../engine';
import { singleClick } from './single-click';

interface Props {
  folder: FolderState;
  send: (question: string) => void;
}

/** Questions to start with. They follow the index, but not under the pointer, where a click would miss or ask another. */
export function Suggestions({ folder, send }: Props): ReactNode {
  const { value: latest = [] } = useCall('suggestQuestions', { folder: folder.folder }, folder.revision);
  const [held, setHeld] = useState<string[]>();
  return (
    <ul
      className="suggestions"
      aria-label="Suggested questions"
      onPointerEnter={() => setHeld(latest)}
      onPointerLeave={() => setHeld(undefined)}
    >
      {(held ?? latest).map((question) => (
        <li key={question}>
          <button type="button" className="button" onClick={singleClick(() => send(question))}>
            {question}
          </button>
        </li>
      ))}
    </ul>
  );
}
