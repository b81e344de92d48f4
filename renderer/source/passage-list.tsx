import type { ReactNode } from 'react';
import type { Hit } from '../../shared/answer';
import { FRONT_MATTER } from '../../shared/front-matter';
import { noteName } from '../../shared/note-name';
import { readable } from '../../shared/readable';
import { placeOf, type Place } from './place';

export function PassageList({ hits, onOpen }: { hits: Hit[]; onOpen: (place: Place) => void }): ReactNode {
  return (
    <ul className="passages">
      {hits.map((hit) => (
        <li key={`${hit.start}:${hit.path}`}>
          <button type="button" title={hit.path} onClick={() => onOpen(placeOf(hit))}>
            <b dir="auto">{noteName(hit.path)}</b>
            <span dir="auto">{readable(hit.text.replace(FRONT_MATTER, '')) || readable(hit.text)}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
