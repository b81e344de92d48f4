import type { SyntaxNode } from '@lezer/common';
import type { ElementContent } from 'hast';
import { drawInside } from './draw-inline';
import { drawCode, drawComment, drawMaths } from './draw-literal';
import { drawOrgHeading, drawOrgKeyword } from './draw-org';
import { drawTable } from './draw-table';
import { childrenIn, isCited, isContinued, type Drawing } from './drawing';
import { classed, element, markedWhole, textNode } from './marking';
import { sourceOf } from './references';

const TASK = /^\[([^\]\n])\](?:[ \t]|$)/;
// Obsidian's many types of callout share a few looks. Any other type looks like a note.
const CALLOUT_LOOKS = {
  tip: ['tip', 'hint', 'important', 'abstract', 'summary', 'tldr'],
  success: ['success', 'check', 'done'],
  question: ['question', 'help', 'faq'],
  warning: ['warning', 'caution', 'attention'],
  danger: ['danger', 'error', 'failure', 'fail', 'missing', 'bug'],
  example: ['example'],
  quote: ['quote', 'cite'],
};

export function drawBlocksIn(parent: SyntaxNode, drawing: Drawing): ElementContent[] {
  return childrenIn(parent, drawing).flatMap((node) => drawBlock(node, drawing));
}

function drawParagraph(node: SyntaxNode, drawing: Drawing, from = node.from): ElementContent[] {
  const words = drawInside(node, drawing, from);
  return words.length > 0 ? [element('p', words, { dir: 'auto' })] : [];
}

/** A document's numbers are the author's own. Markdown counts on from the first item's. */
function numberOf(item: SyntaxNode, { source, syntax }: Drawing): number {
  let first = item;
  let before = 0;
  for (let other = item.prevSibling; other && syntax !== 'document'; other = other.prevSibling) {
    if (other.name !== 'ListItem') continue;
    first = other;
    before++;
  }
  return parseInt(sourceOf(source, first.getChild('ListMark')), 10) + before;
}

function drawList(node: SyntaxNode, drawing: Drawing): ElementContent[] {
  const first = childrenIn(node, drawing).find(({ name }) => name === 'ListItem');
  const items = drawBlocksIn(node, drawing);
  if (node.name === 'BulletList' || !first) return [element('ul', items, { dir: 'auto' })];
  return [element('ol', items, { dir: 'auto', start: numberOf(first, drawing) })];
}

function drawItem(node: SyntaxNode, drawing: Drawing): ElementContent[] {
  if (isContinued(node, drawing)) return [classed('li', 'continued', drawBlocksIn(node, drawing))];
  const [, opening, ...rest] = childrenIn(node, drawing);
  const task = opening?.name === 'Paragraph' && TASK.exec(sourceOf(drawing.source, opening));
  if (!task) {
    const keepsNumber = drawing.syntax === 'document' && node.parent?.name === 'OrderedList';
    return [
      element('li', drawBlocksIn(node, drawing), { value: keepsNumber ? String(numberOf(node, drawing)) : undefined }),
    ];
  }
  // In Org a dash means partly done, for which Obsidian has a slash.
  const sign = drawing.syntax === 'org' && task[1] === '-' ? '/' : task[1]?.toLowerCase();
  const children = [
    element('note-task', [], { sign }),
    ...drawParagraph(opening, drawing, opening.from + task[0].length),
    ...rest.flatMap((block) => drawBlock(block, drawing)),
  ];
  return [element('li', children, { className: ['task'], dataTask: sign })];
}

function drawQuotation(node: SyntaxNode, drawing: Drawing): ElementContent[] {
  const title = node.firstChild?.nextSibling;
  if (title?.name !== 'CalloutTitle') return [element('blockquote', drawBlocksIn(node, drawing), { dir: 'auto' })];
  const type = sourceOf(drawing.source, title.getChild('Name')).trim().toLowerCase();
  const look = Object.entries(CALLOUT_LOOKS).find(([, types]) => types.includes(type))?.[0] ?? 'note';
  const properties = { className: ['callout'], dataLook: look, dir: 'auto' };
  const body = childrenIn(node, drawing)
    .filter(({ from }) => from > title.from)
    .flatMap((block) => drawBlock(block, drawing));
  if (isContinued(title, drawing)) return [element('div', body, properties)];

  const label = title.getChild('Label');
  const typeName = textNode(type.charAt(0).toUpperCase() + type.slice(1));
  const words = label ? drawInside(label, drawing) : [markedWhole(typeName, title.from, title.to, drawing.highlights)];
  const heading = [element('note-callout-icon', [], { look }), element('span', words)];
  const fold = sourceOf(drawing.source, title.getChild('Fold'));
  if (!fold) return [element('div', [classed('div', 'callout-title', heading), ...body], properties)];
  const open = fold === '+' || isCited(node, drawing);
  return [element('details', [classed('summary', 'callout-title', heading), ...body], { ...properties, open })];
}

function drawBlock(node: SyntaxNode, drawing: Drawing): ElementContent[] {
  const level = /^(?:ATX|Setext)Heading(\d)$/.exec(node.name)?.[1];
  if (level) return [element(`h${level}`, drawInside(node, drawing), { dir: 'auto' })];
  switch (node.name) {
    case 'Paragraph':
    case 'CalloutTitle':
      return drawParagraph(node, drawing);
    case 'BulletList':
    case 'OrderedList':
      return drawList(node, drawing);
    case 'ListItem':
      return drawItem(node, drawing);
    case 'Blockquote':
    case 'OrgBlock':
      return drawQuotation(node, drawing);
    case 'Table':
      return drawTable(node, drawing);
    case 'FencedCode':
    case 'CodeBlock':
      return drawCode(node, drawing);
    case 'MathBlock':
      return [element('div', drawMaths(node, drawing))];
    case 'CommentBlock':
    case 'LinkReference':
      return drawComment(node, drawing);
    case 'HorizontalRule':
      return [element('hr')];
    case 'OrgHeading':
      return drawOrgHeading(node, drawing);
    case 'OrgTitle':
      return [element('h1', drawInside(node.getChild('Label'), drawing), { dir: 'auto' })];
    case 'OrgKeyword':
      return drawOrgKeyword(node, drawing);
    case 'OrgLiteral':
      return [classed('div', 'literal-line', drawCode(node, drawing))];
    default:
      // The signs of lists and quotations, and footnotes, which are drawn at the end.
      return [];
  }
}

export function drawFootnote(node: SyntaxNode, number: number, drawing: Drawing): ElementContent[] {
  const label = node.getChild('Label');
  const text = label ? drawParagraph(label, drawing) : drawBlocksIn(node, drawing);
  const item = isContinued(node, drawing) ? classed('li', 'continued', text) : element('li', text);
  return [element('ol', [item], { className: ['footnote'], start: number, dir: 'auto' })];
}
