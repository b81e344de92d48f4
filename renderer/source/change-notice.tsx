import type { ReactNode } from 'react';
import type { Located } from '../../shared/answer';
import type { Place } from './place';

export function ChangeNotice({ located: { state, path, text }, place }: { located: Located; place: Place }): ReactNode {
  if (state === 'found') return path !== place.path && <p className="quiet moved">Moved here from {place.path}</p>;
  const what =
    state === 'changed'
      ? 'This sentence has changed'
      : text === undefined
        ? 'This note is gone'
        : 'This sentence is gone';
  return (
    <div className="changed">
      <p>{what} since the answer was written. It used to say:</p>
      <blockquote dir="auto">{place.quote}</blockquote>
    </div>
  );
}
