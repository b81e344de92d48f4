import type { ReactNode } from 'react';
import type { FolderState } from '../../shared/state';
import { useChatServer } from '../server/chat-server';

interface Props {
  /** The chat's own folder comes first. */
  folders: FolderState[];
  also: string[];
  onAlso: (also: string[]) => void;
}

function Destination({ asked }: { asked: FolderState[] }): ReactNode {
  const { server } = useChatServer();
  if (!server) return undefined;
  const mustStay = asked.find(({ holdsLocalNotes }) => holdsLocalNotes);
  if (mustStay) return <small className="quiet">{mustStay.name} never leaves this machine</small>;
  if (server.status !== 'ready') return <small className="quiet">Stays on this machine</small>;
  if (server.destination) return <small className="warning-sign">Sends notes to {server.destination}</small>;
  return (
    <small className="quiet">
      {server.mayPassOn ? `Goes to ${server.host}` : `Stays on this machine, with ${server.chosen}`}
    </small>
  );
}

/** Under the question box: where a question will go, and the way to ask more folders. */
export function Reach({ folders, also, onAlso }: Props): ReactNode {
  const asked = folders.filter(({ folder }, i) => i === 0 || also.includes(folder));
  const others = folders.filter((state) => !asked.includes(state));
  return (
    <div className="reach">
      <Destination asked={asked} />
      {others.length > 0 && (
        <select
          aria-label="Also ask another folder"
          value=""
          onChange={({ target }) => onAlso([...also, target.value])}
        >
          <option value="">Also ask…</option>
          {others.map(({ folder, name }) => (
            <option key={folder} value={folder}>
              {name}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}
