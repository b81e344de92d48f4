import { useMemo, useState, type ReactNode } from 'react';
import { counted } from '../../shared/describe-work';
import { linesOf, patternFor } from '../../shared/exclusions';
import type { FolderState } from '../../shared/state';
import { Dialog } from '../controls/dialog';
import { Failure } from '../controls/failure';
import { Form } from '../controls/form';
import { useCall, useEngine } from '../engine';
import { ExclusionLines, useSettledText } from './exclusion-lines';
import { NoteTree, type Picking } from './note-tree';

interface Props {
  folder: FolderState;
  onClose: () => void;
}

export function ExcludeDialog({ folder: { folder, name, excluded: saved }, onClose }: Props): ReactNode {
  const call = useEngine();
  const [edited, setExcluded] = useState<string>();
  // A list that has just been saved may reach the window after this dialog has opened again.
  const excluded = edited ?? saved;
  const notes = useCall('listExcludable', { folder }).value;
  const { value, earlier, error } = useCall('previewExclusions', { folder, excluded: useSettledText(excluded) });
  const preview = value ?? earlier;
  const leftOut = useMemo(() => new Set(preview?.leftOut), [preview]);

  const lines = linesOf(excluded);
  const linesNaming = (path: string): string[] =>
    (preview?.lines ?? []).filter((effect) => effect.path === path).map(({ line }) => line);
  const spellingsOf = (path: string): string[] => [patternFor(path), ...linesNaming(path)];
  const picking: Picking = {
    isPicked: (path) => spellingsOf(path).some((line) => lines.includes(line)),
    // The preview lags, so what it says of a line that was just taken out does not count.
    isCovered: (path, its) => linesNaming(path).length === 0 && its.every((note) => leftOut.has(note)),
    onPick(path, isPicked) {
      const others = lines.filter((line) => line !== '' && !spellingsOf(path).includes(line));
      setExcluded([...others, ...(isPicked ? [patternFor(path)] : [])].join('\n'));
    },
  };

  return (
    <Dialog title={`Exclude from ${name}`} className="exclude" onClose={onClose}>
      <Form action="Save" onSubmit={() => call('updateFolder', { folder, excluded }).then(onClose)}>
        <div className="note-tree" role="group" aria-label="Tick what to leave out">
          {notes && <NoteTree prefix="" notes={notes} picking={picking} />}
        </div>
        <ExclusionLines
          label="Paths or patterns to leave out, one a line"
          text={excluded}
          onChange={setExcluded}
          effects={preview?.lines}
          outside="not inside this folder"
        />
        <Failure>{error}</Failure>
        <div className="quiet">
          {preview && notes && (
            <p>
              {preview.leftOut.length.toLocaleString('en')} of {counted(notes.length, 'note')} left out
              {preview.others.map((other) => `, ${other.notes.toLocaleString('en')} by ${other.source}`)}.
            </p>
          )}
          <p>Their text is erased from the index. The files stay as they are.</p>
        </div>
      </Form>
    </Dialog>
  );
}
