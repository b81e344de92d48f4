import type { ReactNode } from 'react';
import { noteName } from '../../shared/note-name';
import { IconButton } from '../controls/icon';
import { useReported } from '../controls/toast';
import { shortcutOf, useCommands } from '../controls/use-commands';
import { request } from '../desktop';
import type { Reader } from './use-reader';

interface Props {
  folder: string;
  path: string;
  /** Set where the answer drew on several folders. */
  folderName?: string;
  /** The sheet, slide, chapter or entry that is cited. */
  part?: string;
  reader: Reader;
  /** Missing where the note has only one view. */
  raw?: { isOn: boolean; set: (isOn: boolean) => void };
}

export function SourceBar({
  folder,
  path,
  folderName,
  part,
  reader: { position, back, step, close },
  raw,
}: Props): ReactNode {
  const report = useReported();
  const show = (where: 'folder' | 'editor' | 'obsidian'): void => report(request('showNote', { folder, path, where }));
  useCommands({ nextCitation: () => step(1), previousCitation: () => step(-1) });
  return (
    <header>
      <div className="title">
        {back && <IconButton icon="back" label="Back" onClick={back} />}
        <h2 dir="auto">{part ? `${noteName(path)} › ${part}` : noteName(path)}</h2>
        <IconButton icon="close" label="Close the note" hint="Esc" onClick={close} />
      </div>
      <div className="tools quiet">
        <p title={path}>
          <bdi>{folderName ? `${folderName}/${path}` : path}</bdi>
        </p>
        {position && (
          <>
            <IconButton
              icon="up"
              label="Previous citation"
              hint={shortcutOf('previousCitation')}
              onClick={() => step(-1)}
            />
            <span>
              {position.at + 1} of {position.count}
            </span>
            <IconButton icon="down" label="Next citation" hint={shortcutOf('nextCitation')} onClick={() => step(1)} />
          </>
        )}
        {raw && (
          <IconButton icon="raw" label="Show the raw text" aria-pressed={raw.isOn} onClick={() => raw.set(!raw.isOn)} />
        )}
        {window.shell && (
          <>
            <IconButton icon="folder" label="Show in its folder" onClick={() => show('folder')} />
            <IconButton icon="external" label="Open in the default app" onClick={() => show('editor')} />
            {/\.(?:md|canvas)$/i.test(path) && (
              <IconButton icon="gem" label="Open in Obsidian" onClick={() => show('obsidian')} />
            )}
          </>
        )}
      </div>
    </header>
  );
}
