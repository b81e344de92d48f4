// Writes the tree of an office document as plain HTML, so that one set of rules turns both into text.
import { escapeUTF8 } from 'entities';
import type { OfficeContentNode as Node } from 'officeparser';

type Item = Extract<Node, { type: 'list' }>;

/** What is written after the text, as a word processor prints it. */
interface Asides {
  notes: string[];
  comments: string[];
}

const TAGS: Partial<Record<Node['type'], string>> = { table: 'table', row: 'tr' };

const wrapped = (tag: string, html: string, attributes = ''): string => `<${tag}${attributes}>${html}</${tag}>`;
const depthOf = (item: Item | undefined): number => item?.metadata?.indentation ?? 0;

function run({ text = '', formatting = {}, metadata }: Extract<Node, { type: 'text' }>): string {
  // A page number is worked out when the page is printed, so the one that was saved says nothing.
  if (metadata?.field) return '';
  let html = escapeUTF8(text).replaceAll('\n', '<br>');
  if (formatting.superscript) html = wrapped('sup', html);
  if (formatting.subscript) html = wrapped('sub', html);
  if (formatting.strikethrough) html = wrapped('s', html);
  return metadata?.link ? wrapped('a', html, ` href="${escapeUTF8(metadata.link)}"`) : html;
}

/** The library gives a list as a row of items, each with its depth. */
function list(items: Item[], asides: Asides): string {
  let html = '';
  const open: { tag: string; depth: number }[] = [];
  for (const item of items) {
    const { listType, itemIndex = 0, isTask, checked, marker } = item.metadata ?? {};
    // Markdown has only plain numbers, so one such as "b)" or "2.1." is written after a bullet.
    const label = listType === 'ordered' && marker ? `${escapeUTF8(marker)} ` : '';
    const own = { tag: listType === 'ordered' && !label ? 'ol' : 'ul', depth: depthOf(item) };
    const isOver = ({ tag, depth }: typeof own): boolean =>
      depth > own.depth || (depth === own.depth && tag !== own.tag);
    for (let last = open.at(-1); last && isOver(last); last = open.at(-1)) html += `</${open.pop()?.tag}>`;
    if (open.at(-1)?.depth !== own.depth) {
      open.push(own);
      html += `<${own.tag}>`;
    }
    const box = isTask ? `<input type="checkbox"${checked ? ' checked' : ''}>` : '';
    html += `<li value="${itemIndex + 1}">${box}${label}${inside(item, asides)}${references(item, asides)}`;
  }
  return (
    html +
    open
      .map(({ tag }) => `</${tag}>`)
      .toReversed()
      .join('')
  );
}

/** Sets a node's notes and comments aside, and gives the signs that refer to them. */
function references({ notes = [], comments = [] }: Node, asides: Asides): string {
  const toNotes = notes.map((note) => `[${asides.notes.push(inside(note, asides))}]`);
  const toComments = comments.map((comment) => {
    const initials = comment.type === 'comment' ? (comment.metadata?.initials ?? '') : '';
    const sign = `[${escapeUTF8(initials)}${asides.comments.length + 1}]`;
    asides.comments.push(wrapped('p', `Comment ${sign}`) + wrapped('div', inside(comment, asides)));
    return sign;
  });
  return [...toNotes, ...toComments].join('');
}

function element(node: Node, asides: Asides): string {
  switch (node.type) {
    case 'text':
      return run(node);
    case 'break':
      return '<br>';
    case 'image':
      return `<img alt="${escapeUTF8(node.metadata?.altText ?? '')}">`;
    case 'code':
      return wrapped(node.metadata?.math === 'inline' ? 'span' : 'pre', escapeUTF8(node.text ?? ''));
    case 'heading':
      return wrapped(`h${Math.min(6, node.metadata?.level || 1)}`, inside(node, asides));
    case 'paragraph':
      return wrapped(node.metadata?.style === 'Title' ? 'h1' : 'p', inside(node, asides));
    case 'cell': {
      const { colSpan = 1, rowSpan = 1 } = node.metadata ?? {};
      return wrapped('td', inside(node, asides), ` colspan="${colSpan}" rowspan="${rowSpan}"`);
    }
    default:
      return wrapped(TAGS[node.type] ?? 'div', inside(node, asides));
  }
}

function inside({ children = [], text = '' }: Pick<Node, 'children' | 'text'>, asides: Asides): string {
  if (children.length === 0) return escapeUTF8(text);
  let html = '';
  let items: Item[] = [];
  for (const child of children) {
    // An empty paragraph between two items does not end their list.
    if (child.type === 'paragraph' && !child.text && !child.children?.length) continue;
    if (child.type === 'list') items.push(child);
    else {
      html += list(items, asides) + element(child, asides) + references(child, asides);
      items = [];
    }
  }
  return html + list(items, asides);
}

export function officeHtml(nodes: Node[]): string {
  const asides: Asides = { notes: [], comments: [] };
  const body = inside({ children: nodes }, asides);
  const notes = wrapped('ol', asides.notes.map((note) => wrapped('li', note)).join(''));
  // A word processor cuts a phrase into runs wherever it was once edited.
  return (body + notes + asides.comments.join(''))
    .replace(/(?<=(<a href="[^"]*">)(?:(?!<a )[^]){0,2000})<\/a>\1/g, '')
    .replaceAll('</s><s>', '')
    .replaceAll('</sup><sup>', '');
}
