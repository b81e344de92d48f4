import { useDeferredValue, useState, type ReactNode } from 'react';
import type { Match } from '../../shared/answer';
import { describeDays } from '../../shared/describe-days';
import { noteName } from '../../shared/note-name';
import type { FolderState } from '../../shared/state';
import { Dialog } from '../controls/dialog';
import { Failure } from '../controls/failure';
import { useOptions } from '../controls/options';
import { useCall } from '../engine';
import { placeOf, type Open } from '../source/place';
import '../styles/search.css';

const NONE: Match[] = [];
const DAY_MS = 86_400_000;
const PERIODS = { 'Past week': 7, 'Past month': 31, 'Past year': 365 };

function MatchRow({ path, page, date, snippet }: Match): ReactNode {
  const where = [path.replace(/\/?[^/]*$/, ''), page && `page ${page}`, date && describeDays(date)];
  return (
    <>
      <p>
        <b dir="auto">{noteName(path)}</b> <small>{where.filter(Boolean).join(' · ')}</small>
      </p>
      <p dir="auto">{snippet.map((piece, i) => (i % 2 ? <mark key={i}>{piece}</mark> : piece))}</p>
    </>
  );
}

export function SearchDialog({
  folder: { folder, revision },
  onOpen,
  onClose,
}: {
  folder: FolderState;
  onOpen: Open;
  onClose: () => void;
}): ReactNode {
  const [text, setText] = useState('');
  const [today] = useState(Date.now);
  const [filters, setFilters] = useState({ Folder: '', Tag: '', When: '', Tasks: '' });
  const { folders = [], tags = [] } = useCall('listFilters', { folder }).value ?? {};
  const { Folder: within, ...typed } = filters;
  const question = useDeferredValue([...Object.values(typed), text].join(' ').trimStart());
  const isEmpty = question === '' && within === '';
  const { value, earlier, error } = useCall(
    'quickSearch',
    { folder, question, within: within ? [within] : [] },
    revision,
  );
  const matches = value ?? earlier ?? NONE;
  const options = useOptions('Results', JSON.stringify([text, filters]), matches, MatchRow, (match) => {
    onClose();
    onOpen(placeOf(match));
  });

  const dayBefore = (days: number): string => new Date(today - (days + 1) * DAY_MS).toLocaleDateString('sv');
  const choices: Record<keyof typeof filters, string[][]> = {
    Folder: [['', 'Any folder'], ...folders.map((path) => [path, path])],
    Tag: [['', 'Any tag'], ...tags.map((tag) => [`tag:"${tag}"`, `#${tag}`])],
    When: [['', 'Any time'], ...Object.entries(PERIODS).map(([label, days]) => [`after:${dayBefore(days)}`, label])],
    Tasks: [
      ['', 'Any passage'],
      ['task:open', 'Open tasks'],
      ['task:done', 'Done tasks'],
    ],
  };
  return (
    <Dialog title="Search notes" className="search" onClose={onClose}>
      <input
        role="combobox"
        aria-label="Search your notes"
        aria-expanded={matches.length > 0}
        aria-controls={options.aria['aria-controls']}
        aria-activedescendant={options.aria['aria-activedescendant']}
        placeholder="Search your notes"
        dir="auto"
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={options.onKeyDown}
      />
      <div className="filters">
        {Object.entries(choices).map(([name, all]) => (
          <select
            key={name}
            aria-label={name}
            onChange={({ target }) => setFilters({ ...filters, [name]: target.value })}
          >
            {all.map(([filter, label]) => (
              <option key={filter} value={filter}>
                {label}
              </option>
            ))}
          </select>
        ))}
      </div>
      <Failure>{error}</Failure>
      {options.list}
      {matches.length === 0 && !error && (
        <output className="quiet">
          {isEmpty ? 'Type a word, a name, or what you remember of a note.' : value ? 'Nothing found.' : 'Searching…'}
        </output>
      )}
    </Dialog>
  );
}
