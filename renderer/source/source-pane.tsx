import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import type { Located } from '../../shared/answer';
import { mayBeScanned } from '../../shared/formats';
import { folderName } from '../../shared/note-name';
import type { FolderState } from '../../shared/state';
import { Failure } from '../controls/failure';
import { useRemembered } from '../controls/use-remembered';
import { useStable } from '../controls/use-stable';
import { useCall } from '../engine';
import 'katex/dist/katex.min.css';
import '../styles/source.css';
import '../styles/note.css';
import { ChangeNotice } from './change-notice';
import type { Highlights } from './layout/layout';
import { NoteContext } from './note-context';
import { NOTE_PARTS } from './note-parts';
import { NoteView } from './note-view';
import { PdfView } from './pdf-view';
import { PictureView } from './picture-view';
import type { Place } from './place';
import { RelatedNotes } from './related-notes';
import { positionIn } from './scroll-position';
import { SourceBar } from './source-bar';
import { isPdf, syntaxOf } from './syntax';
import { useHeldView } from './use-held-view';
import type { Reader, Visit } from './use-reader';

interface Props {
  folder: FolderState;
  place: Place;
  reader: Reader;
  children: ReactNode;
}

interface Shown {
  located: Located;
  visit: Visit;
}

function highlightsOf({ state, span }: Located, { start, passage }: Place): Highlights {
  if (state !== 'found' || !span) return { passage: span };
  const moved = span.start - start;
  return {
    quote: span,
    passage: { start: Math.max(0, passage.start + moved), end: Math.max(span.end, passage.end + moved) },
  };
}

/** The note stays on screen while another place in it is looked up, so that it is not parsed again. */
function useShown(located: Located | undefined, visit: Visit | undefined): Shown | undefined {
  const [shown, setShown] = useState<Shown>();
  if (located && visit && (located !== shown?.located || visit !== shown.visit)) setShown({ located, visit });
  const isSameNote = shown?.located.path === visit?.place.path && shown?.visit.place.folder === visit?.place.folder;
  return located || isSameNote ? shown : undefined;
}

function Content({ folder, shown, isRaw }: { folder: string; shown: Shown; isRaw: boolean }): ReactNode {
  const { located, visit } = shown;
  const { place } = visit;
  const { path, text = '' } = located;
  const highlights = useMemo(() => highlightsOf(located, place), [located, place]);
  if (mayBeScanned(path) && !isRaw) {
    const quote = located.state === 'found' ? place.quote : '';
    const cited = { page: located.page ?? place.page ?? 1, quote, before: place.before, ocr: located.ocr };
    const original = { folder, path, text, cited };
    return isPdf(path) ? <PdfView {...original} visit={visit} /> : <PictureView {...original} />;
  }
  return (
    <NoteView text={text} syntax={isRaw ? 'plain' : syntaxOf(path)} highlights={highlights} components={NOTE_PARTS} />
  );
}

export function SourcePane({ folder: state, place, reader, children }: Props): ReactNode {
  const { revision } = state;
  // A folder that has been forgotten has no state, and the engine says so.
  const folder = place.folder ?? state.folder;
  const { value: located, error } = useCall('locate', { folder, citation: place }, revision);
  const lastShown = useShown(located, reader.visit);
  const shown = error ? undefined : lastShown;
  const [isRaw, setRaw] = useRemembered<boolean>('raw-text', false);
  const pane = useRef<HTMLElement>(null);
  const body = useRef<HTMLDivElement>(null);
  const path = shown?.located.path ?? place.path;
  const follow = useStable((next: Place) =>
    reader.follow({ ...next, folder: place.folder }, body.current ? positionIn(body.current) : undefined),
  );
  const note = useMemo(
    () => ({ folder, from: path, follow, nesting: [path], revision }),
    [folder, path, follow, revision],
  );
  useHeldView(body, shown?.visit, isRaw);

  const onKey = useStable(({ key }: KeyboardEvent) => key === 'Escape' && reader.close());
  useEffect(() => {
    pane.current?.addEventListener('keydown', onKey);
  }, [onKey]);
  useEffect(() => {
    // So that the keys scroll the note, unless they are stepping through citations.
    if (!pane.current?.querySelector(':scope > header :focus')) body.current?.focus();
  }, [place]);

  return (
    <section ref={pane} className="source" aria-label="Source">
      {children}
      <SourceBar
        folder={folder}
        path={path}
        folderName={place.folder && folderName(place.folder)}
        part={located?.part}
        reader={reader}
        raw={syntaxOf(path) !== 'plain' || mayBeScanned(path) ? { isOn: isRaw, set: setRaw } : undefined}
      />
      {located && <ChangeNotice located={located} place={place} />}
      {located?.ocr && (
        <p className="quiet moved recognised">
          These words were read by OCR, which can misread. Check them against the picture.
        </p>
      )}
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- What scrolls must be reachable by keyboard. */}
      <div ref={body} className="source-body" tabIndex={0}>
        <div className="source-content">
          <Failure>{error}</Failure>
          {!shown && !error && <p className="quiet working">Opening the note…</p>}
          {shown?.located.text !== undefined && (
            <NoteContext value={note}>
              <Content key={`${isRaw} ${path}`} folder={folder} shown={shown} isRaw={isRaw} />
              <RelatedNotes folder={state} path={path} onOpen={follow} />
            </NoteContext>
          )}
        </div>
      </div>
    </section>
  );
}
