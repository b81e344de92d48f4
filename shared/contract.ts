import { z } from 'zod';
import type { Answer, ChatSummary, Hit, Located, Turn } from './answer';
import type { Evaluation } from './evaluation';
import type { Client, Method } from './rpc';
import { settingsSchema } from './settings';
import type { ChatServerState, EngineState, Problem } from './state';

export const MAX_QUESTION_CHARS = 20_000;

const nothing = z.object({});
const folder = z.string();
const notePath = z.string().transform((path) => path.replace(/^\.\//, ''));
const id = z.string().min(1).max(64);
const query = z.string().max(MAX_QUESTION_CHARS, `is longer than the limit of ${MAX_QUESTION_CHARS} characters`);
const message = z.object({ role: z.enum(['user', 'assistant']), text: z.string() });
export type Message = z.infer<typeof message>;

export const questionSchema = z.object({ question: query, history: z.array(message).default([]) });
const offset = z.int().min(0).optional();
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
});
export type LabelledQuestion = z.output<typeof labelledQuestionSchema>;
export const labelledClaimSchema = z.object({ claim: query, passage: z.string(), label: z.string() });
export type LabelledClaim = z.output<typeof labelledClaimSchema>;

const anyway = z.boolean().default(false);
const lookup = questionSchema.extend({
  folder,
  /** The clock for "yesterday", in milliseconds since 1970. */
  now: z.number().optional(),
  /** Notes and folders to keep to. None means all. */
  within: z.array(z.string()).default([]),
});

/** Every call is checked against these inside the engine, whichever host it came through. */
export const paramSchemas = {
  watchState: nothing,
  openFolder: z.object({ path: z.string().min(1) }),
  openSample: nothing,
  selectFolder: z.object({ folder }),
  index: z.object({ folder }),
  listProblems: z.object({ folder }),
  readNote: z.object({ folder, path: notePath }),
  locate: z.object({
    folder,
    citation: z.object({ path: notePath, start: z.int(), quote: query.min(1), before: z.string() }),
  }),
  search: lookup.extend({ limit: z.int().min(1).default(10) }),
  related: z.object({ folder, path: notePath }),
  evaluate: z.object({
    folder,
    questions: z.array(labelledQuestionSchema).default([]),
    claims: z.array(labelledClaimSchema).default([]),
    now: z.number().optional(),
  }),
  ask: lookup.extend({ model: z.string().optional(), quotes: z.boolean().default(false), anyway }),
  send: z.object({ folder, chatId: id, turnId: id, question: query, anyway }),
  listChats: z.object({ folder }),
  readChat: z.object({ chatId: id }),
  deleteChat: z.object({ chatId: id }),
  updateSettings: settingsSchema.partial(),
  checkChatServer: nothing,
  retryModels: nothing,
};
type Schemas = typeof paramSchemas;
export type MethodName = keyof Schemas;
export type Params<M extends MethodName> = z.output<Schemas[M]>;

export interface IndexReport {
  notes: number;
  passages: number;
  /** Passages embedded since the folder was opened. */
  embedded: number;
  problems: Problem[];
  /** What limits searches, such as a model that could not be had. */
  notices: string[];
}

interface Replies extends Record<MethodName, [result: unknown, progress?: unknown]> {
  /** Reports the state now and after each change, until it is cancelled. */
  watchState: [void, EngineState];
  /** Gives the real path that names the folder from then on. */
  openFolder: [string];
  openSample: [string];
  selectFolder: [void];
  /** Waits for the models and for the index to match the disk. */
  index: [IndexReport];
  listProblems: [Problem[]];
  readNote: [{ text: string }];
  locate: [Located];
  search: [{ hits: Hit[] }];
  /** The nearest passage of each of the notes most like this one. */
  related: [Hit[]];
  /** Scores Footnote against labels, and reports how many are done. */
  evaluate: [Evaluation, number];
  ask: [Answer, Answer];
  /** Asks within a saved chat. A known `turnId` is answered afresh. */
  send: [Answer, Answer];
  listChats: [ChatSummary[]];
  readChat: [Turn[]];
  deleteChat: [void];
  updateSettings: [void];
  checkChatServer: [ChatServerState];
  retryModels: [void];
}

/** The methods as callers see them, with optional parameters left out. */
export type EngineApi = { [M in MethodName]: Method<z.input<Schemas[M]>, Replies[M][0], Replies[M][1]> };
/** The methods as the engine sees them, after checking. */
export type CheckedApi = { [M in MethodName]: Method<Params<M>, Replies[M][0], Replies[M][1]> };
export type EngineClient = Client<EngineApi>;
