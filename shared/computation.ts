// The part of a Plan that says what to work out, and from which records.
import { z } from 'zod';

export const operations = ['count', 'sum', 'mean', 'min', 'max', 'first', 'last', 'change', 'series'] as const;
export type Operation = (typeof operations)[number];

export const periods = ['week', 'month', 'year'] as const;
export type Period = (typeof periods)[number];

const name = z.string().max(2000);

const sourceSchema = z.discriminatedUnion('kind', [
  /** The tables that have these columns, and this name apart from any date in it. */
  z.object({ kind: z.literal('table'), name, columns: z.array(name) }),
  z.object({ kind: z.literal('properties') }),
  /** The dated lines that tell of the Plan's subject. `statement` is that subject as its writer might put it. */
  z.object({ kind: z.literal('diary'), statement: name.optional() }),
]);
export type RecordSource = z.infer<typeof sourceSchema>;

export const computationSchema = z.object({
  op: z.enum(operations),
  from: sourceSchema,
  /** The column or property whose numbers are meant. */
  of: name.optional(),
  /** The unit that the figure is wanted in, such as "km". */
  unit: name.optional(),
  /** Where amounts go both ways, which are meant. */
  flow: z.enum(['spent', 'earned']).optional(),
  /** A change is asked for as a fall, so a lower reading gives a positive figure. */
  isFall: z.boolean().optional(),
  by: z.union([z.object({ period: z.enum(periods) }), z.object({ column: name })]).optional(),
  /** What to make of the groups' figures, as in "the month in which I spent most". */
  overGroups: z.enum(['mean', 'min', 'max']).optional(),
  /** A count is of days rather than records, and a least or most is answered with its day. */
  asksDay: z.boolean().optional(),
});
export type Computation = z.infer<typeof computationSchema>;

export const needsNumbers = (op: Operation): boolean => !['count', 'first', 'last'].includes(op);
export const needsDays = (op: Operation): boolean => ['first', 'last', 'change', 'series'].includes(op);
