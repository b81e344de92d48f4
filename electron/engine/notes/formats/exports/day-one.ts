import { z } from 'zod';
import { dayIn, type Entry } from '../entries';

const entrySchema = z.object({
  creationDate: z.string(),
  timeZone: z.string().optional(),
  text: z.string().default(''),
  tags: z.array(z.string()).optional(),
  location: z.object({ placeName: z.string().optional(), localityName: z.string().optional() }).optional(),
});

// Day One puts a backslash before nearly every sign, and refers to photos by addresses that only it can open.
const ESCAPED = /\\([^\w\s])/g;
const ATTACHMENT = /!\[[^[\]]*\]\(dayone-moment:[^()]*\)/g;

function entryOf({ creationDate, timeZone, text, tags, location }: z.output<typeof entrySchema>): Entry {
  const day = dayIn(creationDate, timeZone);
  const words = text.replace(ATTACHMENT, '').replace(ESCAPED, '$1').trim();
  const [heading = '', title = ''] = /^# (.*)/.exec(words) ?? [];
  const place = [location?.placeName, location?.localityName].filter(Boolean).join(', ');
  return { name: title, day, markdown: words.slice(heading.length) + (place && `\n\nPlace: ${place}`), tags };
}

export const dayOne = z
  .object({ entries: z.array(entrySchema).min(1) })
  .transform(({ entries }) => entries.map(entryOf));
