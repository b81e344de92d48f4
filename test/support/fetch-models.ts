import path from 'node:path';
import { configFrom } from '../../electron/engine/config';
import { EMBEDDERS } from '../../electron/engine/models/catalog';
import { downloadModel } from '../../electron/engine/models/download';

export const modelsFolder = process.env.FOOTNOTE_MODELS || path.join(import.meta.dirname, '../../.cache/models');

export async function fetchModel(spec) {
  const folder = path.join(modelsFolder, spec.repository);
  const endpoint = configFrom(process.env, '', 'command').hubEndpoint;
  await downloadModel(spec, folder, { endpoint, signal: new AbortController().signal, onProgress() {} });
  return folder;
}

export async function setup() {
  await fetchModel(EMBEDDERS['all-MiniLM-L6-v2']);
}
