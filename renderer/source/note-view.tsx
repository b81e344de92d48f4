import { memo, useEffect, useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import Markdown from 'react-markdown';
import remarkGfm from 'remark-gfm';
import type { Span } from '../../shared/answer';
import { forParser, type Syntax } from './for-parser';
import { noteMarkup, type Highlights } from './note-markup';
import { NOTE_PARTS } from './note-parts';
import { sectionsOf, type Section } from './sections';

interface Props extends Highlights {
  text: string;
  syntax: Syntax;
  /** The view goes to the highlight whenever this changes, but stays put through an edit. */
  visit: unknown;
}

// For the room that a section keeps until it is drawn.
const PIXELS_PER_CHAR = 0.55;

function PlainText({ source, passage, quote }: Highlights & { source: string }): ReactNode {
  const clamp = (offset: number): number => Math.max(0, offset);
  const around = passage ?? { start: source.length, end: source.length };
  const inner = quote ?? { start: around.end, end: around.end };
  const [a, b, c, d] = [
    Math.min(around.start, inner.start),
    inner.start,
    inner.end,
    Math.max(around.end, inner.end),
  ].map(clamp);
  return (
    <div className="note-text">
      {source.slice(0, a)}
      {passage && (
        <span className="passage">
          {source.slice(a, b)}
          {source.slice(b, c) && <mark>{source.slice(b, c)}</mark>}
          {source.slice(c, d)}
        </span>
      )}
      {source.slice(d)}
    </div>
  );
}

/** `highlights` is JSON, so that an unchanged section is seen to be so. */
const SectionText = memo(function SectionText(props: {
  source: string;
  syntax: Syntax;
  isFirst: boolean;
  highlights: string;
}): ReactNode {
  const { source, syntax, isFirst } = props;
  const highlights = JSON.parse(props.highlights) as Highlights;
  if (syntax === 'plain') return <PlainText source={source} {...highlights} />;
  const markdown = forParser(source, syntax, isFirst);
  // Addresses pass unchanged, since the parts decide what each may do.
  return (
    <Markdown
      remarkPlugins={[remarkGfm]}
      rehypePlugins={[[noteMarkup, { source: markdown, opening: isFirst ? source : '', ...highlights }]]}
      components={NOTE_PARTS}
      urlTransform={String}
    >
      {markdown}
    </Markdown>
  );
});

function within(section: Section, span?: Span): Span | undefined {
  return span && span.end > section.start && span.start < section.end
    ? { start: span.start - section.start, end: span.end - section.start }
    : undefined;
}

/** A note of any size: a section is drawn when it comes near the screen, or holds the highlight. */
export function NoteView({ text, syntax, passage, quote, visit }: Props): ReactNode {
  const sections = useMemo(() => sectionsOf(text), [text]);
  const [seen, setSeen] = useState<ReadonlySet<number>>(new Set());
  const root = useRef<HTMLDivElement>(null);
  const target = Math.max(
    0,
    sections.findIndex((section) => within(section, passage)),
  );

  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        const near = entries.flatMap(({ isIntersecting, target: it }) =>
          isIntersecting ? Number(it.getAttribute('data-section')) : [],
        );
        if (near.length > 0) setSeen((before) => new Set([...before, ...near]));
      },
      { root: root.current?.parentElement, rootMargin: '100% 0px' },
    );
    for (const child of root.current?.children ?? []) observer.observe(child);
    return () => observer.disconnect();
  }, [sections.length]);

  useLayoutEffect(() => {
    const highlight = root.current?.querySelector('mark') ?? root.current?.querySelector('.passage');
    if (highlight) highlight.scrollIntoView({ block: 'center' });
    else root.current?.parentElement?.scrollTo({ top: 0 });
  }, [visit, syntax]);

  if (text.trim() === '') return <p className="quiet">This note is empty.</p>;
  return (
    <div ref={root} className="note prose">
      {sections.map((section, i) => {
        const highlights = { passage: within(section, passage), quote: within(section, quote) };
        // The section above the highlight is drawn too, or it would push the highlight away as it appears.
        const isDrawn = seen.has(i) || highlights.passage !== undefined || i === target || i === target - 1;
        return (
          <div
            key={i}
            data-section={i}
            style={isDrawn ? undefined : { height: (section.end - section.start) * PIXELS_PER_CHAR }}
          >
            {isDrawn && (
              <SectionText
                source={text.slice(section.start, section.end)}
                syntax={section.isWhole ? syntax : 'plain'}
                isFirst={i === 0}
                highlights={JSON.stringify(highlights)}
              />
            )}
          </div>
        );
      })}
    </div>
  );
}
