import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { EMBEDDERS, ENGLISH_EMBEDDER, MULTILINGUAL_EMBEDDER } from '../../../electron/engine/models/catalog';
import { openNotes, startEngine, stateOf, testEnv } from '../../support/engine';
import { modelsFolder } from '../../support/fetch-models';
import { listen } from '../../support/http';
import { query } from '../../support/index-file';
import { tempFolder, write } from '../../support/places';

/** A models folder that has only these. */
function folderWith(...specs) {
  const folder = tempFolder();
  for (const { repository } of specs) {
    fs.mkdirSync(path.dirname(path.join(folder, repository)), { recursive: true });
    fs.symlinkSync(path.join(modelsFolder, repository), path.join(folder, repository), 'junction');
  }
  return folder;
}

test('a search model whose download fails changes nothing, and going back ends the warning', async () => {
  const hub = await listen((_, response) => response.writeHead(503, { 'retry-after': '3600' }).end());
  const notes = await openNotes(
    { 'a.md': 'The key is under the pot.' },
    {
      env: { FOOTNOTE_MODELS: folderWith(ENGLISH_EMBEDDER, MULTILINGUAL_EMBEDDER), HF_ENDPOINT: hub },
      settings: { embedder: MULTILINGUAL_EMBEDDER.name, optionalModels: false },
    },
  );
  const vectors = () => query(notes, 'SELECT id, model FROM vectors');
  const [before, { models }] = [vectors(), await stateOf(notes)];
  await notes.call('updateSettings', { embedder: 'e5-small-v2' });
  expect((await notes.index()).notices).toEqual([
    expect.stringMatching(/^Searching with \S+multilingual\S+\. e5-small-v2 could not be downloaded.*Try again later/),
  ]);
  expect(vectors()).toEqual(before);

  await notes.call('updateSettings', { embedder: MULTILINGUAL_EMBEDDER.name });
  expect(await notes.index()).toMatchObject({ embedded: 1, notices: [] });
  expect([vectors(), (await stateOf(notes)).models]).toEqual([before, models]);
});

test('while another search model downloads, new notes are embedded, and going back ends the download', async () => {
  let isConnected = false;
  const hub = await listen((_, response) => {
    isConnected = true;
    response.on('close', () => (isConnected = false)).write('{');
  });
  const notes = await openNotes(
    { 'a.md': 'One.' },
    {
      mode: 'session',
      env: { FOOTNOTE_MODELS: folderWith(ENGLISH_EMBEDDER), HF_ENDPOINT: hub },
      settings: { optionalModels: false },
    },
  );
  const { downloadBytes } = await notes.call('describeSettings', {});
  expect(downloadBytes[ENGLISH_EMBEDDER.name]).toBeUndefined();
  await notes.call('updateSettings', { embedder: 'e5-small-v2' });
  await expect
    .poll(async () => (await stateOf(notes)).models.at(-1).status)
    .toMatchObject({ kind: 'downloading', done: 1, total: downloadBytes['e5-small-v2'] });
  expect(downloadBytes['e5-small-v2']).toBeGreaterThan(EMBEDDERS['e5-small-v2'].conversion.from.bytes);
  write(notes.folder, { 'b.md': 'Two.' });
  await expect.poll(() => query(notes, 'SELECT 1 FROM vectors')).toHaveLength(2);
  await notes.call('updateSettings', { embedder: 'auto' });
  await expect.poll(() => isConnected).toBe(false);
  expect((await stateOf(notes)).models).toHaveLength(1);
});

test('a download can be cancelled, and goes on where it ended', async () => {
  const HELD_AT = 5_000_000;
  const starts = [];
  const hub = await listen(({ url, headers }, response) => {
    const bytes = fs.readFileSync(path.join(modelsFolder, url.replace(/\/resolve\/\w+/, '')));
    const from = Number(/\d+/.exec(headers.range)[0]);
    if (url.endsWith('.onnx')) starts.push(from);
    response.writeHead(206);
    if (from === 0 && bytes.length > HELD_AT) response.write(bytes.subarray(0, HELD_AT));
    else response.end(bytes.subarray(from));
  });
  const engine = startEngine(await testEnv({ FOOTNOTE_MODELS: tempFolder(), HF_ENDPOINT: hub }));
  await engine.call('updateSettings', { optionalModels: false });
  const folder = await engine.call('openFolder', { path: tempFolder({ 'a.md': 'One.' }) });
  const status = async () => (await stateOf(engine)).models[0]?.status;
  const { name, files } = ENGLISH_EMBEDDER;
  const smallFiles = files.slice(0, -1).reduce((sum, { bytes }) => sum + bytes, 0);
  await expect.poll(status).toMatchObject({ done: smallFiles + HELD_AT, total: smallFiles + files.at(-1).bytes });

  await engine.call('cancelDownload', { name });
  expect((await engine.call('index', { folder })).notices).toEqual([expect.stringMatching(/keywords only.*cancelled/)]);
  expect(await status()).toMatchObject({ kind: 'missing', isCancelled: true });
  await engine.call('retryModels', { name });
  expect(await engine.call('index', { folder })).toMatchObject({ embedded: 1, notices: [] });
  expect(starts).toEqual([0, HELD_AT]);
});
