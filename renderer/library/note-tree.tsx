import { useMemo, useState, type ReactNode } from 'react';
import { counted } from '../../shared/describe-work';
import { Icon } from '../controls/icon';
import { useLongList } from '../controls/long-list';

/** A note, or a folder with the notes below it. */
interface Entry {
  path: string;
  name: string;
  isFolder: boolean;
  notes: string[];
}

export interface Picking {
  /** Whether a line of the list names just this path. */
  isPicked: (path: string) => boolean;
  /** Whether some other rule leaves all of these notes out already. */
  isCovered: (path: string, notes: string[]) => boolean;
  onPick: (path: string, isPicked: boolean) => void;
}

const FIRST_ENTRIES = 100;

/** What lies directly under the prefix, folders first. */
function entriesOf(prefix: string, notes: string[]): Entry[] {
  const entries = new Map<string, Entry>();
  for (const note of notes) {
    const [name = '', ...below] = note.slice(prefix.length).split('/');
    const entry = entries.get(name) ?? { path: prefix + name, name, isFolder: below.length > 0, notes: [] };
    entry.notes.push(note);
    entries.set(name, entry);
  }
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return [...entries.values()].sort((a, b) => Number(b.isFolder) - Number(a.isFolder) || compare(a.name, b.name));
}

function Branch({ entry: { path, name, isFolder, notes }, picking }: { entry: Entry; picking: Picking }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const isPicked = picking.isPicked(path);
  const isCovered = !isPicked && picking.isCovered(path, notes);
  return (
    <li>
      <div className="branch">
        {isFolder && (
          <button type="button" aria-label={`Inside ${name}`} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)} />
        )}
        <label>
          <input
            type="checkbox"
            checked={isPicked || isCovered}
            disabled={isCovered}
            onChange={({ target }) => picking.onPick(path, target.checked)}
          />
          <Icon name={isFolder ? 'folder' : 'note'} />
          <span dir="auto">{name}</span>
        </label>
        {isFolder && <small>{counted(notes.length, 'note')}</small>}
      </div>
      {isOpen && <NoteTree prefix={`${path}/`} notes={notes} picking={picking} />}
    </li>
  );
}

/** The notes whose paths start with the prefix, each note and folder with a box to tick. */
export function NoteTree({ prefix, notes, picking }: { prefix: string; notes: string[]; picking: Picking }): ReactNode {
  const entries = useMemo(() => entriesOf(prefix, notes), [prefix, notes]);
  const { shown, more } = useLongList(entries, FIRST_ENTRIES);
  return (
    <ul>
      {shown.map((entry) => (
        <Branch key={entry.name} entry={entry} picking={picking} />
      ))}
      {more && <li>{more}</li>}
    </ul>
  );
}
