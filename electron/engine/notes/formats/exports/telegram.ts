import { z } from 'zod';
import type { Entry } from '../entries';

// A message with links or styles comes as a list of pieces.
const piece = z.union([z.string(), z.object({ text: z.string() }).transform(({ text }) => text)]);
const messageSchema = z.object({
  date: z.iso.datetime({ local: true }),
  from: z.string().nullish(),
  text: z.union([z.string(), z.array(piece).transform((pieces) => pieces.join(''))]),
});

/** One chat, with an entry for each day. Its times are already those of the clock on the wall. */
export const telegram = z
  .object({ name: z.string().nullish(), messages: z.array(messageSchema).min(1) })
  .transform(({ name, messages }): Entry[] => {
    const written = messages.filter(({ text }) => text !== '');
    const byDay = Map.groupBy(written, ({ date }) => date.slice(0, 'YYYY-MM-DD'.length));
    return Array.from(byDay, ([day, ofDay]) => ({
      name: [name, day].filter(Boolean).join(', '),
      day,
      markdown: ofDay.map(({ from, text }) => (from ? `${from}: ${text}` : text)).join('\n\n'),
    }));
  });
