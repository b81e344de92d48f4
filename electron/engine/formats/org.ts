import { withPlainLineEnds, type Block, type Document } from './document';

const HEADING = /^(\*+) +(.*)/;
const KEYWORD = /^#\+(\w+):\s*(.*)/;
const ITEM = /^\s*(?:[-+]|\d+[.)]) /;

export function readOrg(text: string): Document {
  const blocks: Block[] = [];
  const fields = new Map<string, string[]>();
  const addField = (name: string, values: string[]): void => {
    const known = fields.get(name) ?? [];
    fields.set(name, known);
    for (const value of values) if (value) known.push(value);
  };
  let headings: { level: number; label: string }[] = [];
  let open: Block | undefined;
  let inCode = false;

  for (const { 0: line, index: start } of withPlainLineEnds(text).matchAll(/[^\n]*\n|[^\n]+/g)) {
    const heading = inCode ? null : HEADING.exec(line);
    const keyword = inCode ? null : KEYWORD.exec(line);
    const opensCode = /^\s*#\+begin_(?:src|example)/i.test(line);
    if (keyword) {
      const [, name = '', value = ''] = keyword;
      if (/^filetags$/i.test(name)) addField('tags', value.split(/[:\s]+/));
      else addField(name.toLowerCase(), [value.trim()]);
    }
    if (heading) headings = headings.filter(({ level }) => level < (heading[1]?.length ?? 0));
    if (!inCode && (heading || opensCode || ITEM.test(line) || line.trim() === '')) open = undefined;
    if (!open) {
      const kind = heading ? 'heading' : opensCode ? 'code' : keyword ? 'properties' : 'prose';
      blocks.push((open = { kind, start, end: start, outline: headings.map(({ label }) => label) }));
    }
    open.end = start + line.length;
    inCode = opensCode || (inCode && !/^\s*#\+end_/i.test(line));
    if (!heading) continue;
    const words = (heading[2] ?? '').trim().split(' ');
    const tags = /^:\S+:$/.test(words.at(-1) ?? '') ? words.pop() : undefined;
    addField('tags', tags?.split(':') ?? []);
    headings.push({ level: heading[1]?.length ?? 0, label: words.join(' ').trim().slice(0, 300) });
    open = undefined;
  }
  return {
    text,
    title: fields.get('title')?.[0],
    fields,
    blocks: blocks.filter(({ start, end }) => text.slice(start, end).trim() !== ''),
  };
}
