import type { z } from 'zod';
import { FootnoteError } from './errors';

/** Gives the parsed value, or fails with one line that names the wrong field. */
export function validate<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) => [path.join('.'), message].filter(Boolean).join(': '));
  throw new FootnoteError('bad-request', faults.slice(0, 3).join('; '));
}
