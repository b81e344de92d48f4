import { z } from 'zod';
import { findDate } from '../../../text/written-date';
import { dayIn, type Entry } from '../entries';

interface Block {
  string: string;
  uid?: string;
  'create-time'?: number;
  children?: Block[];
}

const time = z.number().optional();
const blocksSchema: z.ZodType<Block[] | undefined> = z.lazy(() =>
  z
    .array(z.object({ string: z.string(), uid: z.string().optional(), 'create-time': time, children: blocksSchema }))
    .optional(),
);
const pageSchema = z.object({ title: z.string(), 'create-time': time, 'edit-time': time, children: blocksSchema });
type Page = z.output<typeof pageSchema>;

const REFERENCE = /\(\(([\w-]{9})\)\)/g;
const TASK = /^\{\{(?:\[\[)?(TODO|DONE)(?:\]\])?\}\} ?/;

function outline(blocks: Block[] = [], depth = 0): { block: Block; depth: number }[] {
  return blocks.flatMap((block) => [{ block, depth }, ...outline(block.children, depth + 1)]);
}

function entriesOf(pages: Page[]): Entry[] {
  const byId = new Map(
    pages.flatMap(({ children }) => outline(children)).map(({ block }) => [block.uid, block.string]),
  );
  function bullet({ block, depth }: { block: Block; depth: number }): string {
    const indent = '  '.repeat(depth);
    const words = block.string
      .replace(TASK, (_, state) => (state === 'DONE' ? '[x] ' : '[ ] '))
      .replace(REFERENCE, (reference, id: string) => byId.get(id)?.replace(TASK, '') ?? reference);
    return `${indent}- ${words.replaceAll('\n', `\n${indent}  `)}`;
  }
  return pages.flatMap((page) => {
    const [first] = page.children ?? [];
    // Roam makes an empty page for everything that was ever linked to.
    if (!first) return [];
    const named = findDate(page.title);
    const isDailyPage = named?.start === 0 && named.end === page.title.length;
    const day = isDailyPage
      ? named.range.from
      : dayIn(page['create-time'] ?? first['create-time'] ?? page['edit-time']);
    return { name: page.title, day, markdown: outline(page.children).map(bullet).join('\n') };
  });
}

/** Any list of things with titles would pass for pages, so one of them must have a block. */
export const roam = z
  .array(pageSchema)
  .refine((pages) => pages.some(({ children }) => children?.length))
  .transform(entriesOf);
