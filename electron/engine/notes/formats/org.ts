import { withPlainLineEnds } from '../../../../shared/line-ends';
import type { Block, Document } from './document';

const HEADING = /^(\*+) +(.*)/;
const KEYWORD = /^#\+(\w+):\s*(.*)/;
const ITEM = /^\s*(?:[-+]|\d+[.)]) /;

export function readOrg(text: string): Document {
  const blocks: Block[] = [];
  const fields = new Map<string, string[]>();
  let headings: { level: number; label: string }[] = [];
  let open: Block | undefined;
  let inCode = false;

  for (const { 0: line, index: start } of withPlainLineEnds(text).matchAll(/[^\n]*\n|[^\n]+/g)) {
    const heading = inCode ? null : HEADING.exec(line);
    const keyword = inCode ? null : KEYWORD.exec(line);
    const opensCode = /^\s*#\+begin_(?:src|example)/i.test(line);
    if (keyword?.[1] && keyword[2]?.trim()) fields.set(keyword[1].toLowerCase(), [keyword[2].trim()]);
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
    if (/^:\S+:$/.test(words.at(-1) ?? '')) words.pop();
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
