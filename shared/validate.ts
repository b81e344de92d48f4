import type { z } from 'zod';
import { counted } from './describe-work';
import { FootnoteError } from './errors';

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
};
const UNITS: Record<string, string> = { string: 'character', array: 'item' };

function describeLimit(side: 'least' | 'most', limit: number | bigint, origin: string): string {
  const unit = UNITS[origin];
  return unit ? `must have at ${side} ${counted(Number(limit), unit)}` : `must be at ${side} ${limit}`;
}

/** Takes the place of zod's own texts. A message that the schema gives comes first. */
function describeIssue(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return 'is missing';
  if (issue.code === 'invalid_type') return `must be ${KINDS[issue.expected] ?? 'of another kind'}`;
  if (issue.code === 'too_small') return describeLimit('least', issue.minimum, issue.origin);
  if (issue.code === 'too_big') return describeLimit('most', issue.maximum, issue.origin);
  if (issue.code === 'invalid_value') return `must be one of: ${issue.values.map(String).join(', ')}`;
  if (issue.code === 'invalid_format' && issue.format === 'datetime') return 'must be a time such as 2026-03-18T09:00';
  return 'is not in a form that Footnote takes';
}

/** Gives the parsed value, or fails with one line that names the wrong field. */
export function validate<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value, { error: describeIssue });
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) => `${path.join('.') || 'The input'} ${message}`);
  throw new FootnoteError('bad-request', `${faults.slice(0, 3).join('; ')}.`);
}
