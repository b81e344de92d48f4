import { z } from 'zod';
import type { Answer, Hit } from '../answer';
import type { Evaluation } from '../evaluation';
import { planSchema } from '../plan';
import { also, anyway, folder, offset, query, within } from './fields';

const message = z.object({ role: z.enum(['user', 'assistant']), text: z.string() });
/** A saved chat also knows how each of its questions was read. */
const savedMessage = message.extend({ plan: planSchema.optional(), plans: z.record(folder, planSchema).optional() });
export type Message = z.infer<typeof savedMessage>;

export const questionSchema = z.object({ question: query, history: z.array(message).default([]) });
export const labelledQuestionSchema = questionSchema.extend({
  kind: z.string().default('answerable'),
  answers: z.array(z.string()).default([]),
  evidence: z
    .array(z.object({ path: z.string(), start: offset, end: offset, quote: z.string().optional() }))
    .default([]),
  /** Has the whole quoted answer scored, under this name. */
  group: z.string().optional(),
  /** The evidence is all that the answer should cite. */
  complete: z.boolean().default(false),
  /** Notes and folders that should not be among the answer's sources. */
  unwanted: z.array(z.string()).default([]),
  /** Every one of the answers is needed, not any. */
  all: z.boolean().default(false),
  /** Words that a right answer does not hold. */
  unwantedText: z.array(z.string()).default([]),
  /** The count, total or day that is asked for. */
  value: z.union([z.number(), z.string()]).optional(),
});
export type LabelledQuestion = z.output<typeof labelledQuestionSchema>;
export const labelledClaimSchema = z.object({
  claim: query,
  passage: z.string(),
  label: z.string(),
  question: query.optional(),
});
export type LabelledClaim = z.output<typeof labelledClaimSchema>;

const lookup = questionSchema.extend({
  folder,
  /** The clock for "yesterday", in milliseconds since 1970. */
  now: z.number().optional(),
  within,
  also,
});

export const questionParams = {
  suggestQuestions: z.object({ folder }),
  nextDates: z.object({ folder }),
  search: lookup.extend({ limit: z.int().min(1).default(10) }),
  ask: lookup.extend({
    history: z.array(savedMessage).default([]),
    /** Is answered in place of any reading of the question, as when the user has changed a chip. */
    plan: planSchema.optional(),
    model: z.string().optional(),
    quotes: z.boolean().default(false),
    /** The conversation holds words of notes that never leave this machine, whatever folders are asked now. */
    staysLocal: z.boolean().optional(),
    anyway,
  }),
  evaluate: z.object({
    folder,
    questions: z.array(labelledQuestionSchema).default([]),
    claims: z.array(labelledClaimSchema).default([]),
    now: z.number().optional(),
  }),
};

export interface QuestionReplies {
  suggestQuestions: [string[]];
  /** The first few lines of what is coming up, for an empty chat. */
  nextDates: [Answer['sentences']];
  search: [{ hits: Hit[] }];
  ask: [Answer, Answer];
  /** Scores Footnote against labels, and reports how many are done. */
  evaluate: [Evaluation, number];
}
