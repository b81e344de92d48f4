import type { Element, ElementContent, Properties, Text } from 'hast';
import { overlaps, type Highlights } from './layout';

export const textNode = (value: string): Text => ({ type: 'text', value });

export function element(tagName: string, children: ElementContent[] = [], properties: Properties = {}): Element {
  return { type: 'element', tagName, properties, children };
}

export function classed(tagName: string, className: string, children: ElementContent[] = []): Element {
  return element(tagName, children, { className: [className] });
}

/** Something that stands for the source from `start` to `end`, and can only be marked whole, such as a formula. */
export function markedWhole(node: ElementContent, start: number, end: number, highlights: Highlights): ElementContent {
  if (overlaps(highlights.quote, start, end)) return element('mark', [node]);
  return overlaps(highlights.passage, start, end) ? classed('span', 'passage', [node]) : node;
}

/** The source from `start` to `end`, in pieces, with those in the passage or the quote wrapped. */
export function markedText(source: string, start: number, end: number, highlights: Highlights): ElementContent[] {
  if (start >= end) return [];
  const { passage, quote } = highlights;
  const borders = [passage, quote].flatMap((span) => (span ? [span.start, span.end] : []));
  const starts = [...new Set([start, ...borders.filter((at) => at > start && at < end)])].sort((a, b) => a - b);
  return starts.map((from, i) => {
    const to = starts[i + 1] ?? end;
    return markedWhole(textNode(source.slice(from, to)), from, to, highlights);
  });
}
