// Code, maths and comments: the parts of a note whose text is not parsed.
import type { SyntaxNode } from '@lezer/common';
import type { ElementContent } from 'hast';
import type { Span } from '../../../shared/answer';
import { childrenIn, drawText, isCited, isContinued, type Drawing } from './drawing';
import { classed, element, markedWhole, textNode } from './marking';
import { sourceOf } from './references';

/** A block's lines lie apart in the source where it stands in a list or a quotation. */
function linesOf(node: SyntaxNode, drawing: Drawing): Span[] {
  const { section } = drawing;
  return childrenIn(node, drawing)
    .filter(({ name }) => name === 'CodeText')
    .map(({ from, to }) => ({ start: Math.max(from, section.start), end: Math.min(to, section.end) }));
}

const joined = (lines: Span[], source: string): string =>
  lines.map(({ start, end }) => source.slice(start, end)).join('');

/** Replaces each text of `tokens`, which together spell `lines`, by the same text with its highlights. */
function withHighlights(tokens: ElementContent[], lines: Span[], drawing: Drawing): ElementContent[] {
  const unread = lines.map((line) => ({ ...line })).reverse();
  function visit(token: ElementContent): ElementContent[] {
    if (token.type === 'element') return [{ ...token, children: token.children.flatMap(visit) }];
    const pieces: ElementContent[] = [];
    let left = token.value.length;
    for (let line = unread.at(-1); line && left > 0; line = unread.at(-1)) {
      const taken = Math.min(left, line.end - line.start);
      pieces.push(...drawText(line.start, line.start + taken, drawing));
      left -= taken;
      line.start += taken;
      if (line.start === line.end) unread.pop();
    }
    return pieces;
  }
  return tokens.flatMap(visit);
}

export function drawCode(node: SyntaxNode, drawing: Drawing): ElementContent[] {
  const lines = linesOf(node, drawing);
  const code = joined(lines, drawing.source);
  const language = /[\w+#-]+/.exec(sourceOf(drawing.source, node.getChild('CodeInfo')))?.[0] ?? '';
  const tokens = drawing.colour?.(code, language) ?? [textNode(code)];
  return [element('pre', [element('code', withHighlights(tokens, lines, drawing))])];
}

export function drawMaths(node: SyntaxNode, drawing: Drawing): ElementContent[] {
  const isDisplayed = node.name !== 'Math';
  const isWhole = !isContinued(node, drawing) && node.to <= drawing.section.end;
  const formula = isWhole && drawing.typeset?.(joined(linesOf(node, drawing), drawing.source), isDisplayed);
  const drawn = formula
    ? markedWhole(formula, node.from, node.to, drawing.highlights)
    : element('code', drawText(node.from, node.to, drawing), { title: 'This formula cannot be drawn' });
  return [classed('span', isDisplayed ? 'maths-block' : 'maths', [drawn])];
}

/** A comment is hidden, unless the cited words are in it. */
export function drawComment(node: SyntaxNode, drawing: Drawing): ElementContent[] {
  if (!isCited(node, drawing)) return [];
  const lines = node.getChild('CodeText') ? linesOf(node, drawing) : [{ start: node.from, end: node.to }];
  const words = lines.flatMap(({ start, end }) => drawText(start, end, drawing));
  const title = 'A comment, shown because it is cited';
  return [element(node.type.is('Block') ? 'p' : 'span', words, { className: ['comment'], title })];
}
