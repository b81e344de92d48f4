import { z } from 'zod';
import { FootnoteError } from '../../../../../shared/errors';
import { dayIn, type Entry } from '../entries';

const noteSchema = z.object({
  title: z.string().default(''),
  textContent: z.string().default(''),
  listContent: z.array(z.object({ text: z.string().default(''), isChecked: z.boolean().default(false) })).default([]),
  annotations: z.array(z.object({ url: z.string().optional() })).default([]),
  labels: z.array(z.object({ name: z.string() })).default([]),
  isTrashed: z.boolean().optional(),
  createdTimestampUsec: z.number().optional(),
  userEditedTimestampUsec: z.number(),
});

/** Google Takeout writes a file for each note. */
export const googleKeep = noteSchema.transform((note): Entry[] => {
  if (note.isTrashed) throw new FootnoteError('unsupported', 'It is a note from the bin of Google Keep.');
  const items = note.listContent.map(({ text, isChecked }) => `- [${isChecked ? 'x' : ' '}] ${text}`);
  const links = note.annotations.flatMap(({ url }) => (url && !note.textContent.includes(url) ? url : []));
  const microseconds = note.createdTimestampUsec || note.userEditedTimestampUsec;
  const markdown = [note.textContent, items.join('\n'), ...links].filter(Boolean).join('\n\n');
  return [{ name: note.title, day: dayIn(microseconds / 1000), markdown, tags: note.labels.map(({ name }) => name) }];
});
