import { XMLParser } from 'fast-xml-parser';
import { z } from 'zod';
import { decode } from './decode';
import type { Document } from './document';
import { dayIn, documentOf, type Entry } from './entries';
import { htmlToMarkdown } from './html';

const words = z.string().default('');
const noteSchema = z.object({
  title: words,
  created: words,
  content: words,
  tag: z.array(words).default([]),
  task: z.array(z.object({ title: words, taskStatus: words, dueDate: words })).default([]),
});
// An element with nothing in it is parsed as an empty string.
const exportSchema = z.object({ 'en-export': z.literal('').or(z.object({ note: z.array(noteSchema) })) });

const parser = new XMLParser({
  parseTagValue: false,
  htmlEntities: true,
  isArray: (name) => ['note', 'tag', 'task'].includes(name),
  // Attachments are most of an export's bytes.
  stopNodes: ['en-export.note.resource'],
});

/** Evernote writes a time as 20240302T101000Z. */
const dayOfStamp = (stamp: string): string | undefined =>
  dayIn(stamp.replace(/^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)/, '$1-$2-$3T$4:$5:'));

function entryOf({ title, created, content, tag, task }: z.output<typeof noteSchema>): Entry {
  const tasks = task.map((it) => {
    const due = dayOfStamp(it.dueDate);
    return `- [${it.taskStatus === 'completed' ? 'x' : ' '}] ${it.title}${due ? ` (due ${due})` : ''}`;
  });
  const markdown = `${htmlToMarkdown(content)}\n\n${tasks.join('\n')}`;
  return { name: title, day: dayOfStamp(created), markdown, tags: tag };
}

/** An ENEX file: the notes of an Evernote notebook. */
export function read(bytes: Uint8Array): Document {
  const { 'en-export': notebook } = exportSchema.parse(parser.parse(decode(bytes)));
  return documentOf(notebook === '' ? [] : notebook.note.map(entryOf));
}
