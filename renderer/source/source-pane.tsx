import { useEffect, useRef, type ReactNode } from 'react';
import type { FolderState } from '../../shared/state';
import { Failure } from '../controls/failure';
import { IconButton } from '../controls/icon';
import { useCall } from '../engine';
import '../styles/source.css';
import { noteName } from './note-name';
import type { Place } from './place';
import { RelatedNotes } from './related-notes';

interface Props {
  folder: FolderState;
  place: Place;
  onOpen: (place: Place) => void;
  onClose: () => void;
}

function MarkedText({ text, place }: { text: string; place: Place }): ReactNode {
  const mark = useRef<HTMLElement>(null);
  useEffect(() => mark.current?.scrollIntoView({ block: 'center' }), [place]);
  const { quote, passage } = place;
  const start = text.startsWith(quote, place.start) ? place.start : text.indexOf(quote);
  if (start < 0) {
    return (
      <>
        <div className="changed">
          <p>The note has changed since this answer. It used to say:</p>
          <blockquote dir="auto">{quote}</blockquote>
        </div>
        <div className="note-text">{text}</div>
      </>
    );
  }
  const end = start + quote.length;
  const around = start === place.start ? passage : { start, end };
  return (
    <div className="note-text">
      {text.slice(0, around.start)}
      <span className="passage">
        {text.slice(around.start, start)}
        <mark ref={mark}>{quote}</mark>
        {text.slice(end, around.end)}
      </span>
      {text.slice(around.end)}
    </div>
  );
}

export function SourcePane({ folder, place, onOpen, onClose }: Props): ReactNode {
  const { value, error } = useCall('readNote', { folder: folder.folder, path: place.path }, folder.revision);
  return (
    <section className="source" aria-label="Source">
      <header>
        <div>
          <h2 dir="auto">{noteName(place.path)}</h2>
          <p className="quiet" dir="auto">
            {place.path}
          </p>
        </div>
        <IconButton icon="close" label="Close the note" onClick={onClose} />
      </header>
      <div className="source-body">
        <Failure>{error}</Failure>
        {error && <blockquote dir="auto">{place.quote}</blockquote>}
        {value && <MarkedText text={value.text} place={place} />}
        {value && <RelatedNotes folder={folder} path={place.path} onOpen={onOpen} />}
      </div>
    </section>
  );
}
