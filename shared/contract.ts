import { z } from 'zod';
import type { Answer, ChatSummary, Hit, Located, Match, Turn } from './answer';
import type { Evaluation } from './evaluation';
import type { Client, Method } from './rpc';
import { settingsSchema } from './settings';
import type { ChatServerState, EngineState, Finding, Problem, Progress } from './state';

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

const within = z.array(z.string()).default([]);
const anyway = z.boolean().default(false);
const lookup = questionSchema.extend({
  folder,
  /** The clock for "yesterday", in milliseconds since 1970. */
  now: z.number().optional(),
  /** Notes and folders to keep to. None means all. */
  within,
});

/** Every call is checked against these inside the engine, whichever host it came through. */
export const paramSchemas = {
  watchState: nothing,
  openFolder: z.object({ path: z.string().min(1) }),
  openSample: nothing,
  selectFolder: z.object({ folder }),
  updateFolder: z.object({ folder, paused: z.boolean().optional(), excluded: settingsSchema.shape.ignore.optional() }),
  rebuildIndex: z.object({ folder }),
  forgetFolder: z.object({ folder, deleteChats: z.boolean() }),
  index: z.object({ folder, patienceMs: z.int().min(0).optional() }),
  listProblems: z.object({ folder }),
  readNote: z.object({ folder, path: notePath, start: offset, end: offset }),
  locate: z.object({
    folder,
    citation: z.object({ path: notePath, start: z.int(), quote: query, before: z.string() }),
  }),
  followLink: z.object({ folder, from: notePath, target: query, isPath: z.boolean() }),
  readAttachment: z.object({ folder, from: notePath, target: query }),
  readPdf: z.object({ folder, path: notePath }),
  fileOf: z.object({ folder, path: notePath }),
  quickSearch: z.object({ folder, question: query, within }),
  listFilters: z.object({ folder }),
  findPaths: z.object({ folder, text: query }),
  suggestQuestions: z.object({ folder }),
  search: lookup.extend({ limit: z.int().min(1).default(10) }),
  related: z.object({ folder, path: notePath }),
  evaluate: z.object({
    folder,
    questions: z.array(labelledQuestionSchema).default([]),
    claims: z.array(labelledClaimSchema).default([]),
    now: z.number().optional(),
  }),
  ask: lookup.extend({ model: z.string().optional(), quotes: z.boolean().default(false), anyway }),
  send: z.object({ folder, chatId: id, turnId: id, question: query, within, anyway }),
  listChats: z.object({ folder, text: query.default('') }),
  readChat: z.object({ chatId: id }),
  renameChat: z.object({ chatId: id, title: z.string().trim().min(1, 'is empty').max(200) }),
  deleteChat: z.object({ chatId: id }),
  restoreChat: z.object({ chatId: id }),
  updateSettings: settingsSchema.partial(),
  checkChatServer: nothing,
  pullChatModel: nothing,
  warmUp: nothing,
  giveConsent: z.object({ destination: query }),
  withdrawConsent: z.object({ destination: query }),
  retryModels: nothing,
  diagnose: z.object({ path: z.string().optional() }),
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
  updateFolder: [void];
  rebuildIndex: [void];
  forgetFolder: [void];
  /** Waits for the models and for the index to match the disk, or for no longer than `patienceMs`. */
  index: [IndexReport];
  listProblems: [Problem[]];
  readNote: [{ text: string }];
  locate: [Located];
  /** Where a link leads. A hit with no text is the whole note. */
  followLink: [Hit];
  /** An image of the folder that a note shows. */
  readAttachment: [{ type: string; bytes: Uint8Array }];
  readPdf: [Uint8Array];
  /** The file of a note, and whether it is safe to hand to the system's default program. */
  fileOf: [{ file: string; mayOpen: boolean }];
  /** For text that is still being typed: no reranker, and the last word may be unfinished. */
  quickSearch: [Match[]];
  listFilters: [{ folders: string[]; tags: string[] }];
  /** Notes, and folders with a closing slash, by part of their path. */
  findPaths: [string[]];
  suggestQuestions: [string[]];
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
  renameChat: [void];
  deleteChat: [void];
  /** Undoes a deletion, until Footnote closes. */
  restoreChat: [void];
  updateSettings: [void];
  checkChatServer: [ChatServerState];
  /** Downloads the model that `checkChatServer` offers. */
  pullChatModel: [void, Progress];
  /** Has the chat model load, since a question is being typed. */
  warmUp: [void];
  giveConsent: [void];
  withdrawConsent: [void];
  retryModels: [void];
  /** Checks the set-up for one folder, or for those of the app. It downloads and indexes nothing. */
  diagnose: [Finding[]];
}

/** The methods as callers see them, with optional parameters left out. */
export type EngineApi = { [M in MethodName]: Method<z.input<Schemas[M]>, Replies[M][0], Replies[M][1]> };
/** The methods as the engine sees them, after checking. */
export type CheckedApi = { [M in MethodName]: Method<Params<M>, Replies[M][0], Replies[M][1]> };
export type EngineClient = Client<EngineApi>;

/** In the app, these follow only from the system's own dialogs, so the page may not call them. */
export const mainOnlyMethods: MethodName[] = ['openFolder', 'giveConsent', 'fileOf'];
