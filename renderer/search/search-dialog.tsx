import { useEffect, useState, type KeyboardEvent, type ReactNode } from 'react';
import { describeWhereabouts, type Correction, type Match, type QuickResults } from '../../shared/answer';
import { describeDays } from '../../shared/describe-days';
import { noteName } from '../../shared/note-name';
import type { FolderState } from '../../shared/state';
import { Dialog } from '../controls/dialog';
import { Failure } from '../controls/failure';
import { useOptions } from '../controls/options';
import { useStable } from '../controls/use-stable';
import { useCall } from '../engine';
import { placeOf, type Open } from '../source/place';
import '../styles/search.css';

const NOTHING: QuickResults = { matches: [], corrections: [] };
const DAY_MS = 86_400_000;
const PERIODS = { 'Past week': 7, 'Past month': 31, 'Past year': 365 };

/** The note is named only over the first of its passages. */
function MatchRow({ match, isFirst }: { match: Match; isFirst: boolean }): ReactNode {
  const { path, date, snippet } = match;
  const where = [isFirst && path.replace(/\/?[^/]*$/, ''), ...describeWhereabouts(match), date && describeDays(date)];
  return (
    <div className={isFirst ? undefined : 'same-note'}>
      <p>
        <b dir="auto" className={isFirst ? undefined : 'unseen'}>
          {noteName(path)}
        </b>{' '}
        <small>{where.filter(Boolean).join(' · ')}</small>
      </p>
      <p dir="auto">{snippet.map((piece, i) => (i % 2 ? <mark key={i}>{piece}</mark> : piece))}</p>
    </div>
  );
}

function describeCorrection({ typed, tried }: Correction): string {
  return `No note has “${typed}”. Also showing ${tried.map((word) => `“${word}”`).join(', ')}.`;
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
  const question = [...Object.values(typed), text].join(' ').trimStart();
  const isEmpty = question === '' && within === '';
  const { value, earlier, error } = useCall(
    'quickSearch',
    { folder, question, within: within ? [within] : [] },
    revision,
  );
  const { matches, corrections } = value ?? earlier ?? NOTHING;
  function open(match: Match): void {
    onClose();
    onOpen(placeOf(match));
  }
  const options = useOptions(
    'Results',
    question,
    matches,
    (match) => <MatchRow match={match} isFirst={matches.find(({ path }) => path === match.path) === match} />,
    open,
  );

  // Enter that comes before the results of what was typed waits for them.
  const [enteredOn, setEnteredOn] = useState<string>();
  const awaited = enteredOn === question ? value?.matches[0] : undefined;
  const openAwaited = useStable(open);
  useEffect(() => {
    if (awaited) openAwaited(awaited);
  }, [awaited, openAwaited]);
  function onKeyDown(event: KeyboardEvent): void {
    const isEarly = event.key === 'Enter' && !event.nativeEvent.isComposing && !value;
    if (isEarly) setEnteredOn(question);
    else options.onKeyDown(event);
  }
  function type(next: string): void {
    setText(next);
    setEnteredOn(undefined);
  }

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
        onChange={({ target }) => type(target.value)}
        onKeyDown={onKeyDown}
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
      {corrections.length > 0 && (
        <output className="quiet corrections">{corrections.map(describeCorrection).join(' ')}</output>
      )}
      {options.list}
      {matches.length === 0 && !error && (
        <output className="quiet">
          {isEmpty ? 'Type a word, a name, or what you remember of a note.' : value ? 'Nothing found.' : 'Searching…'}
        </output>
      )}
    </Dialog>
  );
}
