import { z } from 'zod';

export const taskStates = ['open', 'done', 'cancelled'] as const;
export type TaskState = (typeof taskStates)[number];

const day = z.string().regex(/^\d{4}-\d\d-\d\d$/, 'is not a day such as 2026-03-18');
export const daysSchema = z.object({ from: day, to: day });
const text = z.string().max(20_000);
const comparison = z.object({ is: z.enum(['<', '<=', '=', '>=', '>']), than: z.number() });

const conditionSchema = z.discriminatedUnion('kind', [
  /** A note, or a folder with all below it. */
  z.object({ kind: z.literal('path'), path: text }),
  /** Any part of the path, whatever its case and accents. */
  z.object({ kind: z.literal('path-part'), text }),
  /** The tag or one nested in it. */
  z.object({ kind: z.literal('tag'), tag: text }),
  /** With nothing but its key, the note has that property. */
  z.object({
    kind: z.literal('property'),
    key: text,
    value: text.optional(),
    number: comparison.optional(),
    days: daysSchema.optional(),
  }),
  z.object({ kind: z.literal('link'), to: text }),
  /** When it was written. */
  z.object({ kind: z.literal('days'), days: daysSchema }),
  /** These words in a row, in the singular or the plural. */
  z.object({ kind: z.literal('words'), words: text }),
  /** With no state, any task. */
  z.object({ kind: z.literal('task'), state: z.enum(taskStates).optional() }),
  /** The day on which a task is due or was done. With no days, it has such a day. */
  z.object({
    kind: z.literal('task-day'),
    days: daysSchema.optional(),
    /** A task with no day of its own goes by when it was written. */
    orWritten: z.boolean().optional(),
    /** The days are all those before today. */
    isOverdue: z.boolean().optional(),
  }),
  /** Such as "waiting" or "priority a". */
  z.object({ kind: z.literal('task-mark'), mark: text }),
  /** A word of the task, of the headings and bullets above it, or of its note's name and tags. */
  z.object({ kind: z.literal('task-about'), word: text }),
]);

export type Condition = z.infer<typeof conditionSchema>;
export type Comparison = z.infer<typeof comparison>;

/** Which notes, passages or tasks count. Search and lists share it, as one SQL predicate. */
export type Filter =
  Condition | { kind: 'all'; of: Filter[] } | { kind: 'any'; of: Filter[] } | { kind: 'not'; of: Filter };

export const filterSchema: z.ZodType<Filter, Filter> = z.lazy(() =>
  z.union([
    conditionSchema,
    z.object({ kind: z.enum(['all', 'any']), of: z.array(filterSchema) }),
    z.object({ kind: z.literal('not'), of: filterSchema }),
  ]),
);

/** The filters that must all hold. None, for a filter that lets everything through. */
export function partsOf(filter: Filter): Filter[] {
  return filter.kind === 'all' ? filter.of.flatMap(partsOf) : [filter];
}

export const allOf = (...filters: Filter[]): Filter => ({ kind: 'all', of: filters.flatMap(partsOf) });
export const EVERYTHING = allOf();
export const isEverything = (filter: Filter): boolean => partsOf(filter).length === 0;

export function anyOf(...filters: Filter[]): Filter {
  const of = filters.flatMap((filter) => (filter.kind === 'any' ? filter.of : filter));
  return of.length === 1 && of[0] ? of[0] : { kind: 'any', of };
}

export function not(filter: Filter): Filter {
  return filter.kind === 'not' ? filter.of : { kind: 'not', of: filter };
}

/** Every condition in the filter, wherever it stands. */
export function conditionsIn(filter: Filter): Condition[] {
  if (filter.kind === 'not') return conditionsIn(filter.of);
  return 'of' in filter ? filter.of.flatMap(conditionsIn) : [filter];
}

/** The notes and folders that the user chose to keep to. None means all. */
export function withinPaths(paths: string[]): Filter {
  const bare = paths.map((path) => path.replace(/^\.\/|\/+$/g, ''));
  if (bare.length === 0 || bare.some((path) => path === '' || path === '.')) return EVERYTHING;
  return anyOf(...bare.map((path): Filter => ({ kind: 'path', path })));
}
