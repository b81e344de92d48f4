import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import type { Located } from '../../shared/answer';
import type { FolderState } from '../../shared/state';
import { Failure } from '../controls/failure';
import { useRemembered } from '../controls/use-remembered';
import { useStable } from '../controls/use-stable';
import { useCall } from '../engine';
import '../styles/source.css';
import { ChangeNotice } from './change-notice';
import type { Syntax } from './for-parser';
import type { Highlights } from './note-markup';
import { NoteContext } from './note-parts';
import { NoteView } from './note-view';
import { PdfView } from './pdf-view';
import type { Place } from './place';
import { RelatedNotes } from './related-notes';
import { SourceBar } from './source-bar';
import type { Reader } from './use-reader';

interface Props {
  folder: FolderState;
  place: Place;
  reader: Reader;
  children: ReactNode;
}

const PDF = /\.pdf$/i;

function syntaxOf(path: string): Syntax {
  if (/\.org$/i.test(path)) return 'org';
  return /\.(?:md|markdown|mdown|mkd|mdx|canvas)$/i.test(path) ? 'markdown' : 'plain';
}

function highlightsOf({ state, span }: Located, { start, passage }: Place): Highlights {
  if (state !== 'found' || !span) return { passage: span };
  const moved = span.start - start;
  return {
    quote: span,
    passage: { start: Math.max(0, passage.start + moved), end: Math.max(span.end, passage.end + moved) },
  };
}

export function SourcePane({ folder: state, place, reader, children }: Props): ReactNode {
  const { folder, revision } = state;
  const { follow } = reader;
  const { value: located, error } = useCall('locate', { folder, citation: place }, revision);
  const [isRaw, setRaw] = useRemembered<boolean>('raw-text', false);
  const pane = useRef<HTMLElement>(null);
  const path = located?.path ?? place.path;
  const note = useMemo(() => ({ folder, from: path, follow }), [folder, path, follow]);

  const onKey = useStable(({ key }: KeyboardEvent) => key === 'Escape' && reader.close());
  useEffect(() => pane.current?.addEventListener('keydown', onKey), [onKey]);
  useEffect(() => {
    // So that the keys scroll the note, unless they are stepping through citations.
    if (!pane.current?.querySelector(':scope > header :focus'))
      pane.current?.querySelector<HTMLElement>('.source-body')?.focus();
  }, [place]);

  const text = located?.text;
  const quote = located?.state === 'found' ? place.quote : '';
  return (
    <section ref={pane} className="source" aria-label="Source">
      {children}
      <SourceBar
        folder={folder}
        path={path}
        reader={reader}
        raw={syntaxOf(path) !== 'plain' || PDF.test(path) ? { isOn: isRaw, set: setRaw } : undefined}
      />
      {located && <ChangeNotice located={located} place={place} />}
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- What scrolls must be reachable by keyboard. */}
      <div className="source-body" tabIndex={0}>
        <Failure>{error}</Failure>
        {!located && !error && <p className="quiet working">Opening the note…</p>}
        {located && text !== undefined && (
          <NoteContext value={note}>
            {PDF.test(path) && !isRaw ? (
              <PdfView
                key={path}
                folder={folder}
                path={path}
                text={text}
                cited={{ page: located.page ?? 1, quote, before: place.before }}
              />
            ) : (
              <NoteView
                key={path}
                text={text}
                syntax={isRaw ? 'plain' : syntaxOf(path)}
                visit={place}
                {...highlightsOf(located, place)}
              />
            )}
            <RelatedNotes folder={state} path={path} onOpen={follow} />
          </NoteContext>
        )}
      </div>
    </section>
  );
}
