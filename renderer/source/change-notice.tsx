import type { ReactNode } from 'react';
import type { Located } from '../../shared/answer';
import type { Place } from './place';

function whatHappened({ state, text }: Located): string {
  if (state === 'excluded') return 'This note is excluded, so Footnote no longer reads it.';
  if (state === 'changed') return 'This sentence has changed since the answer was written.';
  if (text !== undefined) return 'This sentence is gone since the answer was written.';
  return 'This note was deleted, or moved to where Footnote does not look.';
}

/** Says what has become of a cited sentence, unless it is where it was. */
export function ChangeNotice({ located, place }: { located: Located; place: Place }): ReactNode {
  const { state, path, text, sameWordsIn } = located;
  const hasMoved = path !== place.path && text !== undefined;
  const origin = sameWordsIn
    ? `This sentence is no longer in ${place.path}. The same words are in this note.`
    : `Moved here from ${place.path}`;
  return (
    <>
      {hasMoved && <p className="quiet moved">{origin}</p>}
      {state !== 'found' && (
        <div className="changed">
          <p>
            {whatHappened(located)} {place.quote && 'It used to say:'}
          </p>
          {place.quote && <blockquote dir="auto">{place.quote}</blockquote>}
          {sameWordsIn && <p>The same words are in {sameWordsIn}.</p>}
        </div>
      )}
    </>
  );
}
