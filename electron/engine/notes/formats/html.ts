import { parse } from 'parse5';
import { decode } from './decode';
import type { Document } from './document';
import { formulaOf, withBox, withMarks, withTasks } from './html-marks';
import { attribute, below, childrenOf, rawText, type Node } from './html-nodes';
import { readMarkdown } from './markdown';
import { markdownTable, oneLine } from './markdown-table';

const UNSEEN = new Set(['head', 'script', 'style', 'template', 'noscript', 'svg', 'iframe', 'object', 'select']);
const BLOCKS = new Set(
  'address article aside blockquote caption dd details div dl dt fieldset figcaption figure footer form header hr main nav p section summary'.split(
    ' ',
  ),
);

const MAX_SPAN = 20;
const MAX_REPEATED_CHARS = 100;

function list(node: Node): string {
  const step = attribute(node, 'reversed') === undefined ? 1 : -1;
  const count = childrenOf(node).filter(({ nodeName }) => nodeName === 'li').length;
  const stated = (it: Node, name: string): number | undefined => parseInt(attribute(it, name) ?? '', 10) || undefined;
  let next = stated(node, 'start') ?? (step < 0 ? count : 1);
  const items = childrenOf(node).flatMap((child) => {
    const text = toMarkdown(child)
      .trim()
      .replace(/\s*\n\n/g, '\n');
    const number = stated(child, 'value') ?? next;
    if (child.nodeName === 'li') next = number + step;
    const marker = child.nodeName !== 'li' ? '  ' : node.nodeName === 'ol' ? `${number}. ` : '- ';
    return text ? marker + text.replaceAll('\n', `\n${' '.repeat(marker.length)}`) : [];
  });
  return items.join('\n');
}

/** A merged cell is repeated in each place that it covers, so every value stays under its header. */
function gridOf(rows: Node[]): string[][] {
  const grid: string[][] = rows.map(() => []);
  const span = (cell: Node, name: string): number =>
    Math.max(1, Math.min(MAX_SPAN, Number(attribute(cell, name)) || 1));
  for (const [y, row] of rows.entries()) {
    let x = 0;
    for (const cell of below(row, ['td', 'th'])) {
      while (grid[y]?.[x] !== undefined) x++;
      const text = inside(cell);
      for (const [down, cells] of grid.slice(y, y + span(cell, 'rowspan')).entries()) {
        for (let across = 0; across < span(cell, 'colspan'); across++) {
          cells[x + across] = down + across === 0 || text.length <= MAX_REPEATED_CHARS ? text : '';
        }
      }
    }
  }
  return grid.map((cells) => Array.from(cells, (cell: string | undefined) => cell ?? ''));
}

function table(node: Node): string {
  const rows = gridOf(below(node, ['tr']));
  // Old pages use tables to lay out whole articles.
  const isLayout = (rows[0]?.length ?? 0) < 2 || below(node, ['table', 'h1', 'h2']).length > 0;
  const text = isLayout ? rows.flat().join('\n\n') : markdownTable(rows);
  return [...below(node, ['caption']).map(inside), text].join('\n\n');
}

function inside(node: Node): string {
  const parts = childrenOf(node).map(toMarkdown).filter(Boolean);
  // White space after white space, or opening a block, is only the page's indentation.
  return parts
    .map((part, i) =>
      /\s/.test(parts[i - 1]?.at(-1) ?? '') || (i === 0 && !isInline(node)) ? part.replace(/^ +/, '') : part,
    )
    .join('');
}

const isInline = ({ nodeName }: Node): boolean => !BLOCKS.has(nodeName) && nodeName !== 'body';

function toMarkdown(node: Node): string {
  const name = node.nodeName;
  const block = (text: string): string => (text.trim() ? `\n\n${text.trim()}\n\n` : '\n\n');
  if ('value' in node) return node.value.replace(/\s+/g, ' ');
  if (UNSEEN.has(name) || attribute(node, 'hidden') !== undefined) return '';
  // KaTeX draws a formula a second time, beside its MathML.
  if (attribute(node, 'class') === 'katex-html') return '';
  if (name === 'math') return formulaOf(node);
  if (name === 'en-crypt') return '(locked with a password)';
  if (name === 'br') return '\n';
  if (name === 'img') return attribute(node, 'alt') ? ` ${attribute(node, 'alt')} ` : '';
  if (name === 'pre') return block(`\`\`\`\n${rawText(node).trimEnd()}\n\`\`\``);
  if (name === 'ul' || name === 'ol') return block(list(node));
  if (name === 'table') return block(table(node));
  if (/^h[1-6]$/.test(name)) return block(oneLine(inside(node)).replace(/^(?=.)/, `${'#'.repeat(Number(name[1]))} `));
  const text = withMarks(node, inside(node));
  return withBox(node, text) ?? (BLOCKS.has(name) ? block(text) : text);
}

function markdownOf(page: Node): string {
  const lines = toMarkdown(page).split('\n');
  const text = lines.map((line) => line.trimEnd()).join('\n');
  return withTasks(text.replace(/\n{3,}/g, '\n\n').trim());
}

/** What a reader sees of a page, written as Markdown. */
export const htmlToMarkdown = (html: string): string => markdownOf(parse(html));

export function read(bytes: Uint8Array): Document {
  const page = parse(decode(bytes));
  const document = readMarkdown(markdownOf(page));
  const title = below(page, ['head'])
    .flatMap((head) => below(head, ['title']))
    .map((node) => oneLine(rawText(node)))[0];
  return { ...document, title: title || document.title };
}
