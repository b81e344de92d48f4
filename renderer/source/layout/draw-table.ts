import type { SyntaxNode } from '@lezer/common';
import type { ElementContent } from 'hast';
import { drawInside } from './draw-inline';
import { childrenIn, type Drawing } from './drawing';
import { classed, element } from './marking';
import { sourceOf } from './references';

/** The parser gives no node for an empty cell, so cells are counted by the bars between them. */
function cellsOf(row: SyntaxNode): (SyntaxNode | null)[] {
  const cells: (SyntaxNode | null)[] = [];
  for (let child = row.firstChild; child; child = child.nextSibling) {
    if (child.name === 'TableCell') cells.push(child);
    else if (child.prevSibling?.name === 'TableDelimiter') cells.push(null);
  }
  return cells;
}

function alignmentsOf(rule: string): (string | undefined)[] {
  return Array.from(rule.matchAll(/(:?)-+(:?)/g), ([, left, right]) => {
    if (!right) return undefined;
    return left ? 'center' : 'right';
  });
}

export function drawTable(node: SyntaxNode, drawing: Drawing): ElementContent[] {
  const header = node.firstChild?.name === 'TableHeader' ? node.firstChild : null;
  const alignments = alignmentsOf(sourceOf(drawing.source, header && node.getChild('TableDelimiter')));
  const width = header ? cellsOf(header).length : 0;

  function drawRow(row: SyntaxNode, tag: string, within: Drawing): ElementContent {
    const cells = cellsOf(row);
    const drawn = Array.from({ length: Math.max(width, cells.length) }, (_, x) =>
      element(tag, drawInside(cells[x] ?? null, within), { style: alignments[x] && `text-align: ${alignments[x]}` }),
    );
    return element('tr', drawn);
  }

  // Each section of a long table has the header again.
  const head = header ? [drawRow(header, 'th', { ...drawing, section: { start: header.from, end: header.to } })] : [];
  const rows = childrenIn(node, drawing).filter(({ name }) => name === 'TableRow');
  const body = rows.map((row) => drawRow(row, 'td', drawing));
  return [
    classed('div', 'table-frame', [
      element('table', [element('thead', head), element('tbody', body)], { dir: 'auto' }),
    ]),
  ];
}
