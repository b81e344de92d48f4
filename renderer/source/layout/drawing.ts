import type { SyntaxNode } from '@lezer/common';
import type { ElementContent } from 'hast';
import type { Span } from '../../../shared/answer';
import type { Syntax } from '../syntax';
import { overlaps, type Highlights } from './layout';
import { markedText } from './marking';
import type { References } from './references';

/** What is needed to draw one section of a parsed note. */
export interface Drawing {
  source: string;
  syntax: Syntax;
  references: References;
  /** Only what lies in this span is drawn. A block that goes on beyond it is drawn in part. */
  section: Span;
  highlights: Highlights;
  /** These two are loaded only for a note that needs them, and give nothing for what they cannot read. */
  typeset?: (tex: string, isDisplayed: boolean) => ElementContent | undefined;
  colour?: (code: string, language: string) => ElementContent[] | undefined;
}

/** The children of a node that lie in the section. */
export function childrenIn(node: SyntaxNode, { section }: Drawing): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node.childAfter(section.start); child && child.from < section.end; child = child.nextSibling)
    children.push(child);
  return children;
}

/** The source from `from` to `to` as it is written, as far as it lies in the section. */
export function drawText(from: number, to: number, { source, section, highlights }: Drawing): ElementContent[] {
  return markedText(source, Math.max(from, section.start), Math.min(to, section.end), highlights);
}

export const isCited = ({ from, to }: SyntaxNode, { highlights }: Drawing): boolean =>
  overlaps(highlights.quote, from, to);

/** Whether an earlier section holds the node's beginning. */
export const isContinued = (node: SyntaxNode, { section }: Drawing): boolean => node.from < section.start;
