import { useEffect, useRef, useState, type ReactNode, type RefObject } from 'react';
import type { Span } from '../../shared/answer';
import { Failure } from '../controls/failure';
import { DataTable } from './data-table';
import { overlaps, type Highlights, type Section } from './layout/layout';
import { NoteSection } from './note-section';
import type { Syntax } from './syntax';
import type { Components } from './to-react';
import { useLayout, type ParsedNote } from './use-layout';

interface Props {
  text: string;
  syntax: Syntax;
  /** All of the note, if missing. */
  part?: Span;
  highlights?: Highlights;
  components: Components;
}

/** The sections that have come near the screen. */
function useSeen(root: RefObject<HTMLElement | null>, note?: ParsedNote): ReadonlySet<number> {
  const [seen, setSeen] = useState<ReadonlySet<number>>(new Set());
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        const near = entries.filter(({ isIntersecting }) => isIntersecting).map(({ target }) => target);
        for (const section of near) observer.unobserve(section);
        const indexes = near.map((section) => Number(section.getAttribute('data-section')));
        if (indexes.length > 0) setSeen((before) => new Set([...before, ...indexes]));
      },
      { root: root.current?.closest('.source-body'), rootMargin: '100% 0px' },
    );
    for (const section of root.current?.querySelectorAll(':scope > [data-section], :scope > table > [data-section]') ??
      [])
      observer.observe(section);
    return () => observer.disconnect();
  }, [root, note]);
  return seen;
}

/** A note of any size: a section is drawn when it comes near the screen, or holds the highlights. */
export function NoteView({ text, syntax, part, highlights, components }: Props): ReactNode {
  const { note, hasFailed } = useLayout(text, syntax, part);
  const root = useRef<HTMLDivElement>(null);
  const seen = useSeen(root, note);

  if (hasFailed)
    return <Failure>This note could not be drawn. Restart Footnote, or open the note in its own app.</Failure>;
  if (!/\S/.test(text)) return <p className="quiet">This note is empty.</p>;
  if (!note) return <p className="quiet working">Opening the note…</p>;

  const within = (section: Section, span?: Span): Span | undefined =>
    overlaps(span, section.start, section.end) ? span : undefined;
  const sections = note.sections.map((section, i) => {
    const passage = within(section, highlights?.passage);
    const quote = within(section, highlights?.quote);
    const isWanted = seen.has(i) || section.tag === 'thead' || passage !== undefined || quote !== undefined;
    return <NoteSection key={i} index={i} {...{ note, section, isWanted, passage, quote, components }} />;
  });
  return (
    <div ref={root} className="note prose">
      {note.columns ? <DataTable columns={note.columns}>{sections}</DataTable> : sections}
    </div>
  );
}
