import { parse, type DefaultTreeAdapterTypes as Html } from 'parse5';
import type { Document } from './document';
import { readMarkdown } from './markdown';

const UNSEEN = new Set(['head', 'script', 'style', 'template', 'noscript', 'svg', 'iframe', 'object', 'select']);
const BLOCKS = new Set(
  'address article aside blockquote caption dd details div dl dt fieldset figcaption figure footer form header hr main nav p section summary'.split(
    ' ',
  ),
);

const MAX_SPAN = 20;
const MAX_REPEATED_CHARS = 100;

const childrenOf = (node: Html.Node): Html.Node[] => ('childNodes' in node ? node.childNodes : []);
const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();
const attribute = (node: Html.Node, name: string): string | undefined =>
  'attrs' in node ? node.attrs.find((it) => it.name === name)?.value : undefined;

function rawText(node: Html.Node): string {
  return 'value' in node ? node.value : node.nodeName === 'br' ? '\n' : childrenOf(node).map(rawText).join('');
}

/** The nearest nodes of these names below one. */
function below(node: Html.Node, names: string[]): Html.Node[] {
  return childrenOf(node).flatMap((child) => (names.includes(child.nodeName) ? [child] : below(child, names)));
}

function list(node: Html.Node): string {
  let number = 0;
  const items = childrenOf(node).flatMap((child) => {
    const text = toMarkdown(child)
      .trim()
      .replace(/\s*\n\n/g, '\n');
    const marker = child.nodeName !== 'li' ? '  ' : node.nodeName === 'ol' ? `${++number}. ` : '- ';
    return text ? marker + text.replaceAll('\n', `\n${' '.repeat(marker.length)}`) : [];
  });
  return items.join('\n');
}

/** A merged cell is repeated in each place that it covers, so every value stays under its header. */
function gridOf(rows: Html.Node[]): string[][] {
  const grid: string[][] = rows.map(() => []);
  const span = (cell: Html.Node, name: string): number =>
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

function table(node: Html.Node): string {
  const rows = gridOf(below(node, ['tr']));
  const [header = [], ...body] = rows;
  // Old pages use tables to lay out whole articles.
  const isLayout = header.length < 2 || below(node, ['table', 'h1', 'h2']).length > 0;
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => oneLine(cell).replaceAll('|', '\\|')).join(' | ')} |`;
  const text = isLayout ? rows.flat().join('\n\n') : [header, header.map(() => '---'), ...body].map(line).join('\n');
  return [...below(node, ['caption']).map(inside), text].join('\n\n');
}

function inside(node: Html.Node): string {
  const parts = childrenOf(node).map(toMarkdown).filter(Boolean);
  // White space after white space, or opening a block, is only the page's indentation.
  return parts
    .map((part, i) =>
      /\s/.test(parts[i - 1]?.at(-1) ?? '') || (i === 0 && !isInline(node)) ? part.replace(/^ +/, '') : part,
    )
    .join('');
}

const isInline = ({ nodeName }: Html.Node): boolean => !BLOCKS.has(nodeName) && nodeName !== 'body';

function toMarkdown(node: Html.Node): string {
  const name = node.nodeName;
  const block = (text: string): string => (text.trim() ? `\n\n${text.trim()}\n\n` : '\n\n');
  if ('value' in node) return node.value.replace(/\s+/g, ' ');
  if (UNSEEN.has(name) || attribute(node, 'hidden') !== undefined) return '';
  if (name === 'br') return '\n';
  if (name === 'img') return attribute(node, 'alt') ? ` ${attribute(node, 'alt')} ` : '';
  if (name === 'pre') return block(`\`\`\`\n${rawText(node).trimEnd()}\n\`\`\``);
  if (name === 'ul' || name === 'ol') return block(list(node));
  if (name === 'table') return block(table(node));
  if (/^h[1-6]$/.test(name)) return block(oneLine(inside(node)).replace(/^(?=.)/, `${'#'.repeat(Number(name[1]))} `));
  return BLOCKS.has(name) ? block(inside(node)) : inside(node);
}

/** A page's text is what a reader sees of it, written as Markdown. */
export function readHtml(html: string): Document {
  const page = parse(html);
  const text = toMarkdown(page)
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
  const document = readMarkdown(text);
  const title = below(page, ['head'])
    .flatMap((head) => below(head, ['title']))
    .map((node) => oneLine(rawText(node)))[0];
  return { ...document, title: title || document.title };
}
