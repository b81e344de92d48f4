import type { Block, Document } from './document';
import { readMarkdown } from './markdown';

/** One of the many things that a file holds: a message, a diary entry, a slide, a sheet. */
export interface Entry {
  name: string;
  /** As YYYY-MM-DD. */
  day?: string;
  markdown: string;
  tags?: string[];
}

const NAME_CHARS = 200;

const hashtag = (tag: string): string => `#${tag.trim().replace(/\s+/g, '-')}`;

/** The entries in a row, each under its name. Each is parsed alone, so that a fence left open in one ends with it. */
export function documentOf(entries: Entry[]): Document {
  const blocks: Block[] = [];
  let text = '';
  for (const { name, day, markdown, tags = [] } of entries) {
    const part = (name.replace(/\s+/g, ' ').trim() || day || 'Untitled').slice(0, NAME_CHARS).toWellFormed();
    const shared = { part, written: day === undefined ? undefined : { from: day, to: day } };
    const start = text.length;
    text += `# ${part}\n\n`;
    blocks.push({ ...shared, kind: 'heading', start, end: text.length, outline: [] });

    const body = [markdown.trim(), tags.map(hashtag).join(' ')].filter(Boolean).join('\n\n');
    for (const block of readMarkdown(body).blocks) {
      const span = { start: text.length + block.start, end: text.length + block.end };
      blocks.push({ ...block, ...shared, ...span, outline: [part, ...block.outline] });
    }
    text += body && `${body}\n\n`;
  }
  return { text, blocks };
}

/** The day of a moment, where it was lived. That is here, unless the file names a zone. */
export function dayIn(moment: string | number | undefined, timeZone?: string): string | undefined {
  const date = new Date(moment ?? Number.NaN);
  if (Number.isNaN(date.getTime())) return undefined;
  try {
    // Swedish writes a day as YYYY-MM-DD.
    return date.toLocaleDateString('sv', { timeZone });
  } catch {
    // The zone has a name that this system does not know.
    return dayIn(moment);
  }
}
