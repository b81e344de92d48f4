import { z } from 'zod';
import { computationSchema } from './computation';
import { daysSchema, filterSchema } from './filter';

const intents = [
  'look-up',
  'list',
  'compute',
  'compare',
  'summarise',
  'gather',
  'overview',
  'look-ahead',
  'draft',
  'rework',
] as const;
export type Intent = (typeof intents)[number];

export const reworkForms = ['shorten', 'expand', 'tabulate', 'reword'] as const;

// A follow-up's subject holds earlier questions too, so this is a few times the limit of one.
const text = z.string().max(60_000);

/** A look-up prefers these days and excludes no others, since a date can be misread. */
const whenSchema = daysSchema.extend({
  /** A `day` or `period` is named as notes might name it. A `relative` one, such as "yesterday", is not. */
  kind: z.enum(['day', 'period', 'relative']),
  /** The question's own words for it. */
  said: text,
});
export type When = z.infer<typeof whenSchema>;

/** A word that is in no note, and the nearest that is. */
const spellingSchema = z.object({
  typed: text,
  nearest: text,
  /** A plain slip is read as the nearest word. A doubtful one is searched for with it. Another's name is only mentioned. */
  use: z.enum(['instead', 'also', 'never']),
});
export type Spelling = z.infer<typeof spellingSchema>;

/** What was asked. It holds no ids and no results, so it can be shown, edited, saved and tested alone. */
export const planSchema = z.object({
  intent: z.enum(intents),
  /** What it is about, standing alone: without its filters, and with what a follow-up points back to. */
  subject: text,
  filter: filterSchema,
  /** A code such as "en". */
  language: z.string().max(20),
  /** The day on which it was asked. No entry after it can be the newest. */
  today: daysSchema.shape.from,
  when: whenSchema.optional(),
  /** What a list has as its items. `links` are those that go out of the notes. */
  listOf: z.enum(['notes', 'tasks', 'tags', 'links']).optional(),
  compute: computationSchema.optional(),
  /** Other tables or columns that a computation may have been meant for. */
  alternatives: z.array(z.object({ subject: text, filter: filterSchema, compute: computationSchema })).optional(),
  /** The sides of a comparison. */
  parts: z.array(z.object({ name: text, subject: text, when: whenSchema.optional() })).optional(),
  /** Whom a draft is for. */
  reader: text.optional(),
  /** For a question that comes after others. */
  conversation: z
    .object({
      /** The new question's own words. */
      asked: text,
      /** What was being talked about. */
      earlier: text,
      /** The last answer, where the user has said that it was not the one meant. */
      rejected: text.optional(),
      /** Where the question may also be a follow-up: the chance, by its wording, that it is not. */
      chanceOfNew: z.number().min(0).max(1).optional(),
      /** How much that counts: from 0, for a question that stands alone, to nearly 1. */
      weight: z.number().min(0).max(1),
    })
    .optional(),
  /** What must be found as it is written: quoted phrases, versions, paths and codes. */
  exact: z.array(text).optional(),
  /** The words that are names, by a capital in the question or in the notes. */
  names: z.array(text).optional(),
  spellings: z.array(spellingSchema).optional(),
  /** Words of a list question or a computation that matched nothing, and so narrow nothing. */
  unmatched: z.array(text).optional(),
  /** It asks how things stand now: with a word such as "latest", or only by the present tense. */
  newest: z.enum(['asked', 'implied']).optional(),
  /** With `newest`, the running log whose latest entry is wanted, as in "the latest changelog entry". */
  log: text.optional(),
  asksFor: z.enum(['time', 'name', 'amount', 'choice']).optional(),
  /** It is about the user's own life, so others' words count for less. */
  isAboutSelf: z.boolean().optional(),
  /** Kinds of passage that are usually passed over, and are asked for here. */
  welcomes: z.array(z.enum(['clipping', 'quotation', 'bookmark', 'template'])).optional(),
  /** It wants a whole list or a count, which a look-up cannot promise. */
  wantsAll: z.boolean().optional(),
  /** The rest of the plan is that of an earlier `question`, whose answer is wanted in another form. */
  rework: z.object({ forms: z.array(z.enum(reworkForms)), wish: text, question: text }).optional(),
});
export type Plan = z.infer<typeof planSchema>;
