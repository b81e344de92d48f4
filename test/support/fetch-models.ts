import path from 'node:path';
import { configFrom } from '../../electron/engine/base/config';
import {
  CHECKER,
  ENGLISH_EMBEDDER,
  MULTILINGUAL_EMBEDDER,
  MULTILINGUAL_RERANKER,
  READER,
  RERANKER,
} from '../../electron/engine/models/catalog';
import { installModel } from '../../electron/engine/models/install';

export const modelsFolder = process.env.FOOTNOTE_MODELS || path.join(import.meta.dirname, '../../.cache/models');

export async function fetchModel(spec) {
  const folder = path.join(modelsFolder, spec.repository);
  const endpoint = configFrom(process.env, '', 'command').hubEndpoint;
  const workerFolder = path.join(import.meta.dirname, '../../out');
  await installModel(spec, folder, { endpoint, workerFolder, signal: new AbortController().signal, onProgress() {} });
  return folder;
}

export async function setup() {
  for (const spec of [ENGLISH_EMBEDDER, MULTILINGUAL_EMBEDDER, RERANKER, MULTILINGUAL_RERANKER, READER, CHECKER])
    await fetchModel(spec);
}
