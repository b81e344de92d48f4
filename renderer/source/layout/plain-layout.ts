import type { ElementContent } from 'hast';
import type { Span } from '../../../shared/answer';
import type { Highlights, Layout } from './layout';
import { classed, markedText } from './marking';
import { cutBetweenLines } from './sections';

export function drawPlain(text: string, { start, end }: Span, highlights: Highlights): ElementContent[] {
  return [classed('div', 'note-text', markedText(text, start, end, highlights))];
}

export function layOutPlain(text: string, part: Span): Layout {
  const sections = cutBetweenLines(text, part);
  return { sections, draw: (index, highlights) => drawPlain(text, sections[index] ?? part, highlights) };
}
