import type { ReactNode } from 'react';
import type { FolderState } from '../../shared/state';
import { useCall } from '../engine';
import { PassageList } from './passage-list';
import type { Place } from './place';

interface Props {
  folder: FolderState;
  path: string;
  onOpen: (place: Place) => void;
}

export function RelatedNotes({ folder, path, onOpen }: Props): ReactNode {
  const { value: hits = [] } = useCall(
    'related',
    { folder: folder.folder, path },
    `${folder.revision} ${folder.activity.kind}`,
  );
  return (
    hits.length > 0 && (
      <aside className="related" aria-label="Related notes">
        <h3 className="quiet">Related notes</h3>
        <PassageList hits={hits} onOpen={onOpen} />
      </aside>
    )
  );
}
