import type { ReactNode } from 'react';
import type { Hit } from '../../shared/answer';
import { noteName } from '../../shared/note-name';
import type { Place } from '../source/place';

export function PassageList({ hits, onOpen }: { hits: Hit[]; onOpen: (place: Place) => void }): ReactNode {
  return (
    <ul className="passages">
      {hits.map(({ path, start, end, text }) => (
        <li key={`${start}:${path}`}>
          <button
            type="button"
            title={path}
            onClick={() => onOpen({ path, start, end, quote: text, passage: { start, end }, before: '' })}
          >
            <b dir="auto">{noteName(path)}</b>
            <span dir="auto">{text}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
