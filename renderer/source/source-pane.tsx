import { useEffect, useRef, type ReactNode } from 'react';
import type { Located } from '../../shared/answer';
import type { FolderState } from '../../shared/state';
import { Failure } from '../controls/failure';
import { IconButton } from '../controls/icon';
import { useCall } from '../engine';
import '../styles/source.css';
import { noteName } from '../../shared/note-name';
import type { Place } from './place';
import { RelatedNotes } from './related-notes';

interface Props {
  folder: FolderState;
  place: Place;
  onOpen: (place: Place) => void;
  onClose: () => void;
}

function MarkedText({ located: { state, text = '', span }, place }: { located: Located; place: Place }): ReactNode {
  const target = useRef<HTMLSpanElement>(null);
  useEffect(
    () => (target.current?.querySelector('mark') ?? target.current)?.scrollIntoView({ block: 'center' }),
    [place],
  );
  if (!span) return <div className="note-text">{text}</div>;
  // The passage's bounds hold only while the quote has not moved.
  const around = state === 'found' && span.start === place.start ? place.passage : span;
  const words = text.slice(span.start, span.end);
  return (
    <div className="note-text">
      {text.slice(0, around.start)}
      <span className="passage" ref={target}>
        {text.slice(around.start, span.start)}
        {state === 'found' ? <mark>{words}</mark> : words}
        {text.slice(span.end, around.end)}
      </span>
      {text.slice(Math.max(around.end, span.end))}
    </div>
  );
}

function ChangeNotice({ located: { state, path, text }, place }: { located: Located; place: Place }): ReactNode {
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

export function SourcePane({ folder, place, onOpen, onClose }: Props): ReactNode {
  const { value: located, error } = useCall('locate', { folder: folder.folder, citation: place }, folder.revision);
  const path = located?.path ?? place.path;
  return (
    <section className="source" aria-label="Source">
      <header>
        <div>
          <h2 dir="auto">{noteName(path)}</h2>
          <p className="quiet" dir="auto">
            {path}
          </p>
        </div>
        <IconButton icon="close" label="Close the note" onClick={onClose} />
      </header>
      {located && <ChangeNotice located={located} place={place} />}
      <div className="source-body">
        <Failure>{error}</Failure>
        {located && <MarkedText located={located} place={place} />}
        {located?.text !== undefined && <RelatedNotes folder={folder} path={path} onOpen={onOpen} />}
      </div>
    </section>
  );
}
