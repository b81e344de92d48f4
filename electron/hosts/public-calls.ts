import { z } from 'zod';
import type { Answer, Hit } from '../../shared/answer';
import { questionSchema } from '../../shared/contract/questions';
import type { EngineClient } from '../../shared/contract';
import type { Call } from '../../shared/rpc';
import { indexAll } from './index-all';

// What the HTTP API and the MCP tools take. Other programs rely on these names: add, but never change.
const { question, history } = questionSchema.shape;
const path = z.string().describe('The note, relative to the folder, with /');
const offset = z.int().min(0).optional();
const scope = {
  within: z.array(z.string()).optional().describe('Notes and folders to keep to'),
  now: z.iso.datetime({ offset: true, local: true }).optional().describe('The clock for words like "yesterday"'),
  history: history.describe('The conversation so far'),
};

export const searchSchema = z.object({
  query: question.describe('What to look for. Filters such as tag:work, task:open and after:2024-03 may be part of it'),
  limit: z.int().min(1).max(1000).default(10),
  ...scope,
});
export const readSchema = z.object({
  path,
  start: offset.describe("A hit's start, in UTF-16 code units"),
  end: offset,
});
export const askSchema = z.object({
  question: question.trim().min(1, 'is empty'),
  quotes: z.boolean().optional().describe("Answer with the notes' own sentences, without a chat model"),
  model: z.string().optional().describe('The chat model that writes the answer'),
  anyway: z.boolean().optional().describe('Answer even if nothing seems relevant'),
  ...scope,
});

export interface PublicCalls {
  search: (params: z.output<typeof searchSchema>) => Promise<{ hits: Hit[]; notices: string[] }>;
  read: (params: z.output<typeof readSchema>) => Promise<{ text: string }>;
  ask: (params: z.output<typeof askSchema>, call: Partial<Call<Answer>>) => Promise<Answer>;
}

// Long enough for a start and for a small folder, and well within a client's usual timeout. Notices tell what is missing.
const PATIENCE_MS = 20_000;

export function publicCalls(call: EngineClient, folder: string, also: string[] = []): PublicCalls {
  const readyBy = performance.now() + PATIENCE_MS;
  const indexed = (): Promise<{ notices: string[] }> =>
    indexAll(call, { folder, also }, { patienceMs: Math.max(0, Math.round(readyBy - performance.now())) });
  const timeOf = (now?: string): number | undefined => (now === undefined ? undefined : Date.parse(now));
  const resolved = (within?: string[]): Promise<string[]> => call('resolveWithin', { folder, also, within });
  return {
    async search({ query, now, ...params }) {
      const { notices } = await indexed();
      const within = await resolved(params.within);
      return {
        ...(await call('search', { ...params, folder, also, within, question: query, now: timeOf(now) })),
        notices,
      };
    },
    read: (params) =>
      call('readNote', { ...params, folder }).catch(() =>
        indexed().then(() => call('readNote', { ...params, folder })),
      ),
    async ask({ now, ...params }, options) {
      await indexed();
      const within = await resolved(params.within);
      return {
        ...(await call('ask', { ...params, folder, also, within, now: timeOf(now) }, options)),
        trace: undefined,
        plans: undefined,
      };
    },
  };
}
