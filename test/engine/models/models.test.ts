import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ENGLISH_EMBEDDER, RERANKER } from '../../../electron/engine/models/catalog';
import { createThread } from '../../../electron/engine/base/thread';
import { runCli } from '../../support/cli';
import { openNotes, stateOf, testEnv } from '../../support/engine';
import { modelsFolder } from '../../support/fetch-models';
import { listen } from '../../support/http';
import { query } from '../../support/index-file';
import { copyOfSample, out, tempFolder } from '../../support/places';

const GERMAN = {
  'hund.md': 'Der Hund muss am Montag zum Tierarzt, weil er sich die Pfote verletzt hat.',
  'auto.md': 'Die Winterreifen liegen im Keller hinter dem Regal.',
  'kuchen.md': 'Für den Kuchen brauche ich drei Eier und ein Pfund Mehl.',
};

test("the converted reranker gives its makers' published scores", async () => {
  const thread = createThread(path.join(out, 'model-worker.cjs'));
  onTestFinished(() => thread.stop());
  const pairs = [
    'Berlin had a population of 3,520,031 registered inhabitants in an area of 891.82 square kilometers.',
    'Berlin is well known for its museums.',
  ].map((passage) => ['How many people live in Berlin?', passage]);
  const [[first], [second]] = await thread.call('judge', {
    threads: 1,
    spec: RERANKER,
    folder: path.join(modelsFolder, RERANKER.repository),
    pairs,
  });
  // The example of its model card. Rounding the weights moves a logit by a few tenths.
  expect(first).toBeCloseTo(8.607, 0);
  expect(second).toBeCloseTo(-4.32, 0);
});

test('a folder in another language gets the multilingual model, and answers questions in others', async () => {
  const { search } = await openNotes(GERMAN);
  expect((await search('why does the dog have to see the vet?'))[0].path).toBe('hund.md');
  expect((await search('сколько яиц нужно для торта?'))[0].path).toBe('kuchen.md');
});

test('two commands that index such a folder at once agree on the model', async () => {
  const [folder, env] = [tempFolder(GERMAN), await testEnv()];
  const runs = await Promise.all([1, 2].map(() => runCli(['index', folder, '--json'], env)));
  expect(runs.map(({ status }) => status)).toEqual([0, 0]);
  expect(query({ env, folder }, 'SELECT DISTINCT model FROM vectors')).toEqual([
    { model: expect.stringContaining('multilingual') },
  ]);
});

test('optional models that cannot be had are no failure, and are not asked for at the next start', async () => {
  const models = tempFolder();
  fs.cpSync(path.join(modelsFolder, ENGLISH_EMBEDDER.repository), path.join(models, ENGLISH_EMBEDDER.repository), {
    recursive: true,
  });
  let requests = 0;
  const hub = await listen((_, response) => response.writeHead(403).end(String(++requests)));
  const first = await openNotes(GERMAN, { env: { FOOTNOTE_MODELS: models, HF_ENDPOINT: hub } });
  expect(first.report).toMatchObject({ embedded: 3, notices: [expect.stringMatching(/only English.*status 403/)] });
  expect((await first.search('Winterreifen'))[0].path).toBe('auto.md');
  await first.close();
  const asked = requests;
  expect((await openNotes(first.folder, { env: first.env })).report.embedded).toBe(0);
  expect(requests).toBe(asked);
});

test('with no multilingual model, other languages are still answered by their keywords', async () => {
  const notes = { ...GERMAN, 'zh.md': '周五去上海开会，记得带护照和合同。' };
  const { ask } = await openNotes(notes, { settings: { optionalModels: false } });
  const status = async (question) => (await ask(question, { quotes: true })).status;
  expect(await status('Wo habe ich die Winterreifen zuletzt verstaut?')).toBe('answered');
  expect(await status('去上海开会需要准备什么东西？')).toBe('answered');
  expect(await status('Wer hat die Oper komponiert?')).toBe('not_found');
});

test('search by meaning goes on while another model takes over', async () => {
  const notes = await openNotes(copyOfSample());
  const first = async () => (await notes.search('nut intolerance of a relative'))[0].path;
  expect(await first()).toBe('People/Theo.md');
  await notes.call('updateSettings', { embedder: 'paraphrase-multilingual-MiniLM-L12-v2' });
  expect(await first()).toBe('People/Theo.md');
  expect((await stateOf(notes)).folders[0].notices).toEqual([]);
  expect((await notes.index()).embedded).toBe(2 * notes.report.embedded);
  expect((await notes.search('¿A qué es alérgico mi sobrino?'))[0].path).toBe('People/Theo.md');
});
