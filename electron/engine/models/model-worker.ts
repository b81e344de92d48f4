import type { Method } from '../../../shared/rpc';
import { serveThread } from '../base/thread';
import {
  embed,
  embedWords,
  judge,
  likenessOf,
  loadModel,
  read,
  truncated,
  type Likeness,
  type LoadedModel,
} from './inference';
import type { ModelSpec } from './model-spec';

/** Every call names its model in full, so a restarted thread needs no setting up. */
export interface ModelRef {
  spec: ModelSpec;
  folder: string;
  threads: number;
}

export interface ModelApi {
  load: Method<ModelRef, void>;
  /** Gives nothing for a text that is too long, rather than a vector of its start. */
  embedPassages: Method<ModelRef & { texts: string[] }, (Float32Array | undefined)[]>;
  /** Reads as much of each text as fits. */
  embed: Method<ModelRef & { texts: string[] }, Float32Array[]>;
  countTokens: Method<ModelRef & { texts: string[] }, number[]>;
  judge: Method<ModelRef & { pairs: [string, string][] }, number[][]>;
  /** The question and each text come as their words. */
  compare: Method<ModelRef & { question: string[]; texts: string[][] }, Likeness[]>;
  read: Method<ModelRef & { pairs: [string, string[]][] }, number[][]>;
}

const loaded = new Map<string, Promise<LoadedModel>>();

function modelOf({ spec, folder, threads }: ModelRef): Promise<LoadedModel> {
  const model = loaded.get(spec.name) ?? loadModel(spec, folder, threads);
  loaded.set(spec.name, model);
  model.catch(() => loaded.delete(spec.name));
  return model;
}

async function mapTokens<T>(
  request: ModelRef & { texts: string[] },
  work: (model: LoadedModel, ids: number[]) => T | Promise<T>,
): Promise<T[]> {
  const model = await modelOf(request);
  const results: T[] = [];
  for (const text of request.texts) results.push(await work(model, model.tokenizer.encode(text)));
  return results;
}

serveThread<ModelApi>({
  async load(request) {
    await modelOf(request);
  },
  embedPassages: (request) =>
    mapTokens(request, (model, ids) => (ids.length > model.spec.maxTokens ? undefined : embed(model, ids))),
  embed: (request) => mapTokens(request, (model, ids) => embed(model, truncated(ids, model.spec.maxTokens))),
  async judge(request) {
    const model = await modelOf(request);
    const logits: number[][] = [];
    for (const pair of request.pairs) logits.push(await judge(model, pair));
    return logits;
  },
  async compare(request) {
    const model = await modelOf(request);
    const question = await embedWords(model, request.question);
    const results: Likeness[] = [];
    for (const words of request.texts) results.push(likenessOf(question, await embedWords(model, words)));
    return results;
  },
  async read(request) {
    const model = await modelOf(request);
    const scores: number[][] = [];
    for (const pair of request.pairs) scores.push(await read(model, pair));
    return scores;
  },
  countTokens: (request) => mapTokens(request, (_, ids) => ids.length - 2),
});
