import { useContext, useId, useState, type CSSProperties, type ReactNode } from 'react';
import { describeWhereabouts, type Citation, type Sentence } from '../../shared/answer';
import { describeDays } from '../../shared/describe-days';
import { folderName, noteName } from '../../shared/note-name';
import { readable } from '../../shared/readable';
import { keyOf, OpenPlaceContext, type Place } from '../source/place';
import { BORROWED } from './wording';

const TIP = { width: 360, height: 170, gap: 6, chars: 320 };

/** Beside the chip and inside the window. */
function tipPosition({ left, top, bottom }: DOMRect): CSSProperties {
  const side = top > TIP.height ? { bottom: innerHeight - top + TIP.gap } : { top: bottom + TIP.gap };
  return { ...side, left: Math.max(TIP.gap, Math.min(left, innerWidth - TIP.width - TIP.gap)), maxWidth: TIP.width };
}

export function Chip({ citation, onOpen }: { citation: Citation; onOpen: (place: Place) => void }): ReactNode {
  const { n, folder, path, quote, page, date, borrowed } = citation;
  const id = useId();
  const openPlace = useContext(OpenPlaceContext);
  const [position, setPosition] = useState<CSSProperties>();
  const show = ({ currentTarget }: { currentTarget: Element }): void =>
    setPosition(tipPosition(currentTarget.getBoundingClientRect()));
  const hide = (): void => setPosition(undefined);
  const words = position && readable(quote);
  return (
    <>
      <button
        type="button"
        className="chip"
        data-number={n}
        data-page={page}
        aria-label={`Source ${n}: ${path}`}
        aria-current={openPlace && keyOf(openPlace) === keyOf(citation)}
        aria-describedby={position && id}
        onMouseEnter={show}
        onMouseLeave={hide}
        onFocus={(event) => event.currentTarget.matches(':focus-visible') && show(event)}
        onBlur={hide}
        onKeyDown={({ key }) => key === 'Escape' && hide()}
        onClick={() => {
          hide();
          onOpen({ ...citation });
        }}
      >
        <span dir="auto" data-folder={folder && folderName(folder)}>
          {noteName(path)}
        </span>
      </button>
      {words && (
        <span id={id} role="tooltip" className="tooltip" style={position}>
          <span dir="auto">{words.length > TIP.chars ? `${words.slice(0, TIP.chars).toWellFormed()}…` : words}</span>
          <small>
            {[path, ...describeWhereabouts(citation), date && describeDays(date), borrowed && BORROWED]
              .filter(Boolean)
              .join(' · ')}
          </small>
        </span>
      )}
    </>
  );
}

export function Chips({ sentence, onOpen }: { sentence: Sentence; onOpen: (place: Place) => void }): ReactNode {
  return sentence.citations.map((citation) => <Chip key={citation.n} citation={citation} onOpen={onOpen} />);
}
