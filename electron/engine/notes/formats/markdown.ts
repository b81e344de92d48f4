import { parser as commonMark, Table } from '@lezer/markdown';
import { withPlainLineEnds } from '../../../../shared/line-ends';
import type { Block, Document } from './document';
import { readFrontMatter, readPageProperties } from './front-matter';
import { blocksBetween } from './plain-text';
import { withPluginData } from './plugin-data';

// Only blocks are needed, and inline parsing is most of the time on long paragraphs.
const parser = commonMark.configure([
  Table,
  { remove: ['Escape', 'Entity', 'InlineCode', 'HTMLTag', 'Emphasis', 'HardBreak', 'Link', 'Image', 'LinkEnd'] },
]);
type Node = ReturnType<typeof parser.parse>['topNode'];

const CONTAINERS = new Set(['Document', 'BulletList', 'OrderedList', 'Blockquote', 'ListItem', 'Table']);
const MARKS = new Set(['ListMark', 'QuoteMark', 'TableDelimiter']);
const CODE = new Set(['FencedCode', 'CodeBlock']);
// An outline entry is context, not content: its opening words are enough.
const LABEL_CHARS = 300;

function labelOf(source: string, node: Node): string {
  const [line = ''] = source.slice(node.from, Math.min(node.to, node.from + LABEL_CHARS)).split('\n', 1);
  return line.replace(/^#+\s+|\s+#+\s*$/g, '').trim();
}

function parseMarkdown(text: string): Document {
  const lines = withPlainLineEnds(text);
  const frontMatter = readFrontMatter(lines);
  const bodyStart = frontMatter?.end ?? 0;
  const source = '\n'.repeat(bodyStart) + lines.slice(bodyStart);
  const blocks: Block[] = frontMatter ? [{ kind: 'properties', start: 0, end: bodyStart, outline: [] }] : [];
  const fields = frontMatter?.fields ?? readPageProperties(lines);
  let title = fields.get('title')?.[0];
  let headings: { level: number; label: string }[] = [];

  // Each block runs up to the next one, so no text falls between them whatever the parser made of it.
  function open(node: Node, kind: Block['kind'], parents: string[]): void {
    const previous = blocks.at(-1);
    const start = previous ? source.lastIndexOf('\n', node.from) + 1 : 0;
    if (previous && start <= previous.start) return;
    if (previous) previous.end = start;
    blocks.push({ kind, start, end: text.length, outline: [...headings.map(({ label }) => label), ...parents] });
  }

  function visit(container: Node, outer: string[]): void {
    // A heading inside a bullet or quotation ends with it.
    const outerHeadings = headings;
    let parents = outer;
    for (let node = container.firstChild; node; node = node.nextSibling) {
      if (MARKS.has(node.name)) continue;
      if (CONTAINERS.has(node.name)) {
        visit(node, parents);
        continue;
      }
      const level = Number(/Heading(\d)$/.exec(node.name)?.[1]);
      if (level) {
        const label = labelOf(source, node);
        if (level === 1 && blocks.every(({ kind }) => kind === 'properties')) title ??= label;
        headings = headings.filter((heading) => heading.level < level);
        open(node, 'heading', parents);
        headings = [...headings, { level, label }];
        continue;
      }
      // Logseq indents the bullets under a heading, which Markdown takes for code.
      const isCode = CODE.has(node.name) && !source.startsWith('- ', node.from);
      open(node, isCode ? 'code' : 'prose', parents);
      const leads = node.name === 'TableHeader' || (container.name === 'ListItem' && parents === outer);
      if (leads) parents = [...outer, labelOf(source, node)];
    }
    headings = outerHeadings;
  }

  visit(parser.parse(source).topNode, []);
  const last = blocks.at(-1);
  if (last) last.end = text.length;
  else blocks.push({ kind: 'prose', start: 0, end: text.length, outline: [] });
  return { text, title, fields, blocks: withPluginData(lines, blocks) };
}

export function readMarkdown(text: string): Document {
  try {
    return parseMarkdown(text);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    // It is nested so deeply that the stack ran out, but is still readable without its structure.
    return { text, blocks: blocksBetween(withPlainLineEnds(text)) };
  }
}
