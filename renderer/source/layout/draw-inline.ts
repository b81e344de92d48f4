import type { SyntaxNode } from '@lezer/common';
import { decodeHTML } from 'entities/decode';
import type { ElementContent } from 'hast';
import { addressLink, embed, image, isImage, wikiLink } from './draw-links';
import { drawComment, drawMaths } from './draw-literal';
import { childrenIn, drawText, isCited, isContinued, type Drawing } from './drawing';
import { classed, element, markedWhole, textNode } from './marking';
import { footnoteKey, labelKey, sourceOf } from './references';

// Editors wrap prose at 60 columns or more, so a shorter line was ended on purpose.
const WRAPPED_LINE_CHARS = 50;
// Enough of a footnote to find it again, and to show on hover.
const FOOTNOTE_OPENING = /^[^]{1,300}(?!\S)/;
const STYLES: Record<string, string> = {
  Emphasis: 'em',
  StrongEmphasis: 'strong',
  Strikethrough: 'del',
  Underline: 'u',
};

function breaksLine(at: number, { source, syntax }: Drawing): boolean {
  const isShort = at - source.lastIndexOf('\n', at - 1) <= WRAPPED_LINE_CHARS;
  const isBeforeProperty = /^\s*[\w-]+:: /.test(source.slice(at, at + 100));
  return syntax === 'document' || isShort || isBeforeProperty;
}

function drawProse(from: number, to: number, drawing: Drawing): ElementContent[] {
  const start = Math.max(from, drawing.section.start);
  const pieces: ElementContent[] = [];
  let at = start;
  for (const { index } of drawing.source.slice(start, Math.min(to, drawing.section.end)).matchAll(/\n/g)) {
    if (!breaksLine(start + index, drawing)) continue;
    pieces.push(...drawText(at, start + index, drawing), element('br'));
    at = start + index + 1;
  }
  return [...pieces, ...drawText(at, to, drawing)];
}

/** What a node holds between two offsets: its children, and the text between them. */
export function drawInside(
  node: SyntaxNode | null,
  drawing: Drawing,
  from = node?.from ?? 0,
  to = node?.to ?? 0,
): ElementContent[] {
  const pieces: ElementContent[] = [];
  let at = from;
  for (const child of node ? childrenIn(node, drawing) : []) {
    if (child.from < from || child.to > to) continue;
    pieces.push(...drawProse(at, child.from, drawing), ...drawInline(child, drawing));
    at = child.to;
  }
  return [...pieces, ...drawProse(at, to, drawing)];
}

/** An element that stands for all of a node. */
function drawWhole(node: SyntaxNode, drawn: ElementContent, drawing: Drawing): ElementContent[] {
  return isContinued(node, drawing) ? [] : [markedWhole(drawn, node.from, node.to, drawing.highlights)];
}

function drawLink(node: SyntaxNode, drawing: Drawing): ElementContent[] {
  const { source, references } = drawing;
  const [opening, closing, parenthesis] = node.getChildren('LinkMark');
  const [from, to] = [opening?.to ?? node.from, closing?.from ?? node.to];
  const key = labelKey(sourceOf(source, node.getChild('LinkLabel'))) || labelKey(source.slice(from, to));
  const url = node.getChildren('URL').find((it) => it.from > to) ?? null;
  const written = parenthesis ? sourceOf(source, url) : references.addresses.get(key);
  // Brackets that name no reference are just brackets.
  if (written === undefined)
    return [
      ...drawText(node.from, from, drawing),
      ...drawInside(node, drawing, from, to),
      ...drawText(to, node.to, drawing),
    ];
  const address = decodeHTML(written.replace(/^<(.*)>$/, '$1').replace(/\\([^\w\s])/g, '$1'));
  if (node.name === 'Image') return drawWhole(node, embed(address, source.slice(from, to), true), drawing);
  return [addressLink(address, drawInside(node, drawing, from, to))];
}

function drawBareAddress(node: SyntaxNode, drawing: Drawing): ElementContent[] {
  const words = drawText(node.from, node.to, drawing);
  if (node.parent?.name === 'Link') return words;
  const address = sourceOf(drawing.source, node);
  if (/^[a-z][\w+.-]*:/i.test(address)) return [addressLink(address, words)];
  return [addressLink(address.startsWith('www.') ? `https://${address}` : `mailto:${address}`, words)];
}

function drawWikiLink(node: SyntaxNode, drawing: Drawing): ElementContent[] {
  const [targetNode, name, label] = ['Target', 'Name', 'Label'].map((child) => node.getChild(child));
  if (!targetNode) return [];
  const target = sourceOf(drawing.source, targetNode);
  if (label) return [wikiLink(target, drawInside(label, drawing))];
  if (name && name.to > name.from) return [wikiLink(target, drawInside(name, drawing))];
  if (drawing.syntax === 'org' && isImage(target))
    return drawWhole(node, image(target.replace(/^file:/, ''), ''), drawing);
  if (target.includes('://')) return [wikiLink(target, drawInside(targetNode, drawing))];
  // "Note#Heading" reads "Note › Heading", without the signs that only say what kind of place it is.
  const steps = Array.from(target.matchAll(/(?:^file:|^\*|#)?([^#]+)/dg)).flatMap(({ indices }, i) => {
    const [from = 0, to = 0] = indices?.[1] ?? [];
    const words = drawText(targetNode.from + from, targetNode.from + to, drawing);
    return i === 0 ? words : [textNode(' › '), ...words];
  });
  return [wikiLink(target, steps)];
}

function drawFootnoteSign(node: SyntaxNode, drawing: Drawing): ElementContent[] {
  const footnote = drawing.references.footnotes.get(footnoteKey(drawing.source, node));
  if (!footnote) return drawText(node.from, node.to, drawing);
  const text = footnote.node.getChild('Label') ?? footnote.node.getChild('Paragraph') ?? footnote.node;
  const [firstLine = ''] = sourceOf(drawing.source, text).trimEnd().split('\n', 1);
  const words = FOOTNOTE_OPENING.exec(firstLine)?.[0] ?? firstLine;
  const link = element('note-footnote', [textNode(String(footnote.number))], { start: text.from, words });
  return isContinued(node, drawing) ? [] : [element('sup', [link])];
}

function drawInlineCode(node: SyntaxNode, drawing: Drawing): ElementContent[] {
  const [opening, closing] = node.getChildren('CodeMark');
  const verbatim = node.getChild('CodeText');
  let from = verbatim?.from ?? opening?.to ?? node.from;
  const to = verbatim?.to ?? closing?.from ?? node.to;
  const pieces: ElementContent[] = [];
  // In a table, a bar is escaped even in code.
  const escapes = node.matchContext(['TableCell']) ? drawing.source.slice(from, to).matchAll(/\\\|/g) : [];
  for (const backslash of Array.from(escapes, ({ index }) => from + index)) {
    pieces.push(...drawText(from, backslash, drawing));
    from = backslash + 1;
  }
  return [element('code', [...pieces, ...drawText(from, to, drawing)])];
}

function drawInline(node: SyntaxNode, drawing: Drawing): ElementContent[] {
  const written = (child: string): string => sourceOf(drawing.source, node.getChild(child));
  const style = STYLES[node.name];
  if (style) return [element(style, drawInside(node.getChild('Label') ?? node, drawing))];
  // The signs of emphasis, headings and quotations.
  if (node.name.endsWith('Mark')) return [];
  switch (node.name) {
    case 'Highlight':
      return [classed('span', 'highlight', drawInside(node.getChild('Label') ?? node, drawing))];
    case 'Tag':
      return [classed('span', 'note-tag', drawInside(node, drawing))];
    case 'Timestamp':
      return [classed('span', 'timestamp', drawInside(node.getChild('Name'), drawing))];
    case 'InlineCode':
      return drawInlineCode(node, drawing);
    case 'Math':
    case 'DisplayMath':
      return drawMaths(node, drawing);
    case 'Comment':
      return drawComment(node, drawing);
    case 'Link':
    case 'Image':
      return drawLink(node, drawing);
    case 'URL':
      return drawBareAddress(node, drawing);
    case 'WikiLink':
      return drawWikiLink(node, drawing);
    case 'Embed':
      return drawWhole(node, embed(written('Target'), written('Name'), false), drawing);
    case 'BlockReference':
      return [element('note-block', [], { target: `id:${written('Target')}`, isCited: isCited(node, drawing) })];
    case 'FootnoteReference':
    case 'InlineFootnote':
      return drawFootnoteSign(node, drawing);
    case 'BlockId':
      return [];
    case 'Escape':
      return drawText(node.from + 1, node.to, drawing);
    case 'Entity':
      return drawWhole(node, textNode(decodeHTML(sourceOf(drawing.source, node))), drawing);
    case 'HardBreak':
      return [element('br')];
    case 'HTMLTag':
      return /^<br ?\/?>$/i.test(sourceOf(drawing.source, node)) ? [element('br')] : drawInside(node, drawing);
    default:
      return drawInside(node, drawing);
  }
}
