import type { ReactNode } from 'react';
import type { Citation } from '../../shared/answer';
import { noteName } from '../../shared/note-name';
import type { Place } from '../source/place';

export function Chip({ citation, onOpen }: { citation: Citation; onOpen: (place: Place) => void }): ReactNode {
  const { n, path, quote, page } = citation;
  return (
    <button
      type="button"
      className="chip"
      aria-label={`Source ${n}: ${path}`}
      title={quote}
      onClick={() => onOpen({ ...citation })}
    >
      <b>{n}</b>
      <span dir="auto">{noteName(path)}</span>
      {page && `p. ${page}`}
    </button>
  );
}
