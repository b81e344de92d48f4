import { memo, startTransition, useEffect, useState, type ReactNode } from 'react';
import type { Highlights, Section } from './layout/layout';
import { toReact, type Components } from './to-react';
import type { ParsedNote } from './use-layout';

interface Props extends Highlights {
  note: ParsedNote;
  section: Section;
  index: number;
  isWanted: boolean;
  components: Components;
}

// For the room that a section keeps until it is drawn.
const PIXELS_PER_CHAR = 0.55;

/** Keeps a section's room, and asks the worker for its content once it is wanted. */
export const NoteSection = memo(function NoteSection(props: Props): ReactNode {
  const { note, section, index, isWanted, passage, quote, components } = props;
  const [drawn, setDrawn] = useState<{ content: ReactNode }>();
  // What is drawn must follow the note and the highlights, even out of sight.
  const isNeeded = isWanted || drawn !== undefined;
  useEffect(() => {
    let isCurrent = true;
    async function draw(): Promise<void> {
      const nodes = await note.draw(index, { passage, quote });
      if (!nodes || !isCurrent) return;
      const content = toReact(nodes, components);
      startTransition(() => setDrawn({ content }));
    }
    // The note's own words serve where the worker fails.
    if (isNeeded) draw().catch(() => isCurrent && setDrawn({ content: note.text.slice(section.start, section.end) }));
    return () => {
      isCurrent = false;
    };
  }, [note, section, index, isNeeded, passage, quote, components]);

  const Tag = section.tag ?? 'div';
  const room = { height: (section.end - section.start) * PIXELS_PER_CHAR };
  const placeholder = Tag === 'div' || Tag === 'caption' ? <div style={room} /> : <tr style={room} />;
  return (
    <Tag data-section={index} data-cited={quote && ''}>
      {drawn ? drawn.content : placeholder}
    </Tag>
  );
});
