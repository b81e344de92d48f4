import type { Element, ElementContent, Root, RootContent } from 'hast';
import type { Span } from '../../shared/answer';
import { UUID } from '../../shared/bookkeeping';
import { FRONT_MATTER, YAML_ENTRY } from '../../shared/front-matter';

/** Offsets are into the section that is drawn. */
export interface Highlights {
  passage?: Span;
  quote?: Span;
}

const WIKI = new RegExp(String.raw`(!|\{\{embed )?(?:\[\[([^[\]\n]{1,300})\]\]|\(\((${UUID})\)\))(?: ?\}\})?`, 'gi');
const IMAGE = /\.(?:png|jpe?g|gif|webp|avif|svg|bmp)(?:\|.*)?$/i;
const ENTITY = /^&#?\w{1,30};/;
// Between two characters of a text, the source holds at most some indentation and quote marks.
const SKIPPED_CHARS = 120;
// Editors wrap prose at 60 columns or more, so a shorter line was ended on purpose.
const WRAPPED_LINE_CHARS = 50;

const element = (tagName: string, children: ElementContent[], properties: Element['properties'] = {}): Element => ({
  type: 'element',
  tagName,
  properties,
  children,
});

/** Where each character of a parsed text stands in its source, which may hold escapes and markers in between. */
function offsetsOf(value: string, source: string, from: number): number[] {
  let at = from;
  return value.split('').map((character) => {
    const entity =
      source[at] === '&' && !value.includes(source.slice(at, at + 4)) ? ENTITY.exec(source.slice(at, at + 32)) : null;
    const found = entity ? 0 : source.slice(at, at + SKIPPED_CHARS).indexOf(character);
    const offset = at + Math.max(0, found);
    if (found >= 0) at = offset + (entity?.[0].length ?? 1);
    return offset;
  });
}

/** The text in pieces, with those that lie in the passage or the quote wrapped. */
function highlighted(value: string, offsets: number[], { passage, quote }: Highlights): ElementContent[] {
  const isIn = (span: Span | undefined, i: number): boolean =>
    span !== undefined && (offsets[i] ?? -1) >= span.start && (offsets[i] ?? -1) < span.end;
  const levelAt = (i: number): number => (isIn(quote, i) ? 2 : Number(isIn(passage, i)));
  const pieces: ElementContent[] = [];
  for (let start = 0, end = 1; start < value.length; end++) {
    if (end < value.length && levelAt(end) === levelAt(start)) continue;
    const text = { type: 'text', value: value.slice(start, end) } as const;
    pieces.push(
      [text, element('span', [text], { className: ['passage'] }), element('mark', [text])][levelAt(start)] ?? text,
    );
    start = end;
  }
  return pieces;
}

/** Prose, with its wiki links, block references and deliberate line breaks made into elements. */
function prose(value: string, offsets: number[], source: string, highlights: Highlights): ElementContent[] {
  const part = (start: number, end?: number): ElementContent[] =>
    highlighted(value.slice(start, end), offsets.slice(start, end), highlights);
  const nodes: ElementContent[] = [];
  let at = 0;
  for (const { 0: whole, 1: embed, 2: page, 3: block, index } of value.matchAll(
    new RegExp(`${WIKI.source}|\n`, 'gi'),
  )) {
    const offset = offsets[index] ?? 0;
    const isWrapped =
      offset - source.lastIndexOf('\n', offset - 1) > WRAPPED_LINE_CHARS && !/^\n[\w-]+:: /.test(value.slice(index));
    if (whole === '\n' && isWrapped) continue;
    nodes.push(...part(at, index));
    at = index + whole.length;
    if (block) nodes.push(element('cite', part(index, index + 1), { dataBlock: block }));
    else if (!page) nodes.push(element('br', []));
    else if (embed && IMAGE.test(page)) nodes.push(element('img', [], { src: page.replace(/\|.*/, ''), alt: page }));
    else {
      const label = index + whole.indexOf(page);
      nodes.push(element('a', part(label + page.indexOf('|') + 1, label + page.length), { dataWiki: page }));
    }
  }
  return [...nodes, ...part(at)];
}

function properties(source: string, draw: (value: string, from: number) => ElementContent[]): Element[] {
  const rows = Array.from((FRONT_MATTER.exec(source)?.[0] ?? '').matchAll(YAML_ENTRY)).flatMap(
    ({ 1: key = '', 2: written = '', index }) => {
      const values = Array.from(
        written.matchAll(/^([ \t]*(?:- )?(?:["']|\[(?!\[))?)(.*?)(?:["']|(?<!\])\])?\s{0,8}$/gm),
      )
        .filter(({ 2: value }) => value)
        .map(({ 1: opening = '', 2: value = '', index: at }) =>
          draw(value, index + key.length + 1 + at + opening.length),
        );
      const listed = values.flatMap((nodes, i): ElementContent[] =>
        i > 0 ? [{ type: 'text', value: ', ' }, ...nodes] : nodes,
      );
      return values.length > 0 ? element('div', [element('dt', draw(key, index)), element('dd', listed)]) : [];
    },
  );
  return rows.length > 0 ? [element('dl', rows, { className: ['properties'] })] : [];
}

/** A rehype plugin that draws a note as its editor would, and highlights by offsets. `opening` may hold front matter. */
export function noteMarkup({
  source,
  opening,
  ...highlights
}: Highlights & { source: string; opening: string }): (tree: Root) => void {
  const draw = (value: string, from: number): ElementContent[] =>
    prose(value, offsetsOf(value, opening, from), opening, highlights);
  return (tree) => {
    // Some nodes have no position of their own. They follow the one before.
    let cursor = 0;
    function visit(node: RootContent, inCode: boolean): ElementContent[] {
      cursor = node.position?.start.offset ?? cursor;
      if (node.type === 'element') {
        if (node.tagName === 'code' && /^(?:```|~~~).*\n/.test(source.slice(cursor, node.position?.end.offset)))
          cursor = source.indexOf('\n', cursor) + 1;
        const children = node.children.flatMap((child) => visit(child, inCode || node.tagName === 'code'));
        const isBlock = /^(?:p|h\d|ul|ol|blockquote|table)$/.test(node.tagName);
        return [{ ...node, properties: { ...node.properties, ...(isBlock && { dir: 'auto' }) }, children }];
      }
      if (!('value' in node)) return [];
      // HTML in a note is shown as the text that it is, except these two.
      if (node.type !== 'text' && /^<!--[^]*-->\s*$/.test(node.value)) return [];
      if (node.type !== 'text' && /^<br ?\/?>$/i.test(node.value)) return [element('br', [])];
      if (!node.position && node.value.trim() === '') return [{ type: 'text', value: node.value }];
      const offsets = offsetsOf(node.value, source, cursor);
      cursor = (offsets.at(-1) ?? cursor) + 1;
      return inCode ? highlighted(node.value, offsets, highlights) : prose(node.value, offsets, source, highlights);
    }
    tree.children = [...properties(opening, draw), ...tree.children.flatMap((node) => visit(node, false))];
  };
}
