import { onTestFinished } from 'vitest';
import { configFrom } from '../../electron/engine/base/config';
import { createEngine } from '../../electron/engine/create-engine';
import { modelsFolder } from './fetch-models';
import { deadAddress } from './http';
import { out, tempFolder } from './places';

/** An environment in which Footnote reaches only what the test set up. */
export async function testEnv(overrides = {}) {
  const nowhere = await deadAddress();
  return {
    ...process.env,
    FOOTNOTE_DATA: tempFolder(),
    FOOTNOTE_MODELS: modelsFolder,
    HF_ENDPOINT: nowhere,
    FOOTNOTE_OCR_ENDPOINT: nowhere,
    OLLAMA_HOST: nowhere,
    OLLAMA_MODEL: '',
    FOOTNOTE_CHAT_URL: '',
    FOOTNOTE_CHAT_KEY: '',
    ...overrides,
  };
}

export function startEngine(env, mode = 'command') {
  const engine = createEngine(configFrom(env, out, mode));
  onTestFinished(() => engine.close());
  return engine;
}

/** A real engine on a folder, fully indexed. `notes` is a folder or the files for a new one. */
export async function openNotes(notes, { env: overrides, mode, settings } = {}) {
  const path = typeof notes === 'string' ? notes : tempFolder(notes);
  const env = await testEnv(overrides);
  const engine = startEngine(env, mode);
  if (settings) await engine.call('updateSettings', settings);
  const folder = await engine.call('openFolder', { path });
  const index = () => engine.call('index', { folder });
  return {
    ...engine,
    env,
    folder,
    index,
    report: await index(),
    search: async (question, more) => (await engine.call('search', { folder, question, ...more })).hits,
    ask: (question, more, call) => engine.call('ask', { folder, question, ...more }, call),
  };
}

export async function stateOf(engine) {
  let state;
  await engine.call('watchState', {}, { signal: AbortSignal.abort(), onProgress: (it) => (state = it) });
  return state;
}
