import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createRerankDepth } from '../../../electron/engine/search/rerank-depth';
import { openNoteIndex } from '../../../electron/engine/store/note-index';
import { createThread } from '../../../electron/engine/base/thread';
import { EXACT_UP_TO, updateClusters } from '../../../electron/engine/vectors/clustering';
import { dot } from '../../../electron/engine/base/dot';
import { createVectorSearch } from '../../../electron/engine/vectors/vector-search';
import { openNotes, startEngine, stateOf, testEnv } from '../../support/engine';
import { query } from '../../support/index-file';
import { out, tempFolder, write } from '../../support/places';
import { scriptedOllama } from '../../support/scripted-ollama';

const DIMENSIONS = 384;

/** Seeded vectors around a hundred subjects. */
function vectorOf(n) {
  const wave = (seed, d) => (Math.sin(seed * 12.9898 + d * 78.233) * 43_758.5453) % 1;
  const vector = Float32Array.from({ length: DIMENSIONS }, (_, d) => wave(-1 - (n % 100), d) + wave(n, d));
  const length = Math.hypot(...vector);
  return vector.map((value) => value / length);
}

function largeIndex() {
  const index = openNoteIndex(tempFolder(), '/notes');
  const thread = createThread(path.join(out, 'cluster-worker.cjs'));
  onTestFinished(() => (index.close(), thread.stop()));
  index.vectors.useModel('m');
  function add(name, from, count, bodyOf = () => 'x') {
    const passages = Array.from({ length: count }, (_, i) => {
      const terms = { body: bodyOf(from + i), context: '', characters: '' };
      return {
        start: i,
        end: i + 1,
        text: 'x',
        context: '',
        standing: 'own',
        hash: String(from + i),
        copyKey: '',
        terms,
      };
    });
    index.write(() => {
      index.notes.put(
        { path: name, stamp: '', recipe: '', modifiedAt: 0 },
        { hash: name, text: '', names: '', facts: [], tables: [], foreign: 0, passages },
      );
      for (const { hash } of passages) index.vectors.put('m', hash, vectorOf(Number(hash)));
    });
  }
  return { index, add, cluster: () => Array.fromAsync(updateClusters(index, thread, 'm')) };
}

test('clusters find what an exact scan finds, through additions, filters and deletions', async () => {
  const { index, add, cluster } = largeIndex();
  const search = createVectorSearch(index);
  function recall(among) {
    const all = index.vectors.after('m', 0, 1e6).filter(({ id }) => among?.has(id) ?? true);
    const shares = Array.from({ length: 20 }, (_, i) => {
      const question = vectorOf(1e6 + i);
      const exact = all
        .map(({ id, vector }) => ({ id, score: dot(question, vector) }))
        .sort((a, b) => b.score - a.score);
      const found = search
        .nearest('m', question, 100, among)
        .slice(0, 10)
        .map(({ id }) => id);
      return exact.slice(0, 10).filter(({ id }) => found.includes(id)).length / 10;
    });
    return shares.reduce((a, b) => a + b) / shares.length;
  }
  add('a', 0, EXACT_UP_TO + 3000);
  expect(recall()).toBe(1);
  await cluster();
  expect(index.clusters.current()).toMatchObject({ coded: EXACT_UP_TO + 3000 });
  expect(recall()).toBeGreaterThanOrEqual(0.98);
  for (const step of [7, 101])
    expect(
      recall(new Set(Array.from({ length: 4000 }, (_, i) => i * step).filter((id) => id < 23_000))),
    ).toBeGreaterThanOrEqual(0.98);

  add('b', 50_000, 600);
  const best = () => search.nearest('m', vectorOf(50_300), 1)[0].score;
  expect(best()).toBeCloseTo(1);
  await cluster();
  expect([index.clusters.current().coded, best()]).toEqual([EXACT_UP_TO + 3600, expect.closeTo(1)]);

  expect(index.clusters.current().trainedOn).toBe(EXACT_UP_TO + 3000);
  add('c', 60_000, 600);
  await cluster();
  expect(index.clusters.current().trainedOn).toBe(EXACT_UP_TO + 4200);

  index.notes.remove('a');
  index.vectors.prune();
  expect(recall()).toBeGreaterThanOrEqual(0.98);
});

test('in a large index, common words still rank and still find', () => {
  const { index, add } = largeIndex();
  const special = { 20_001: 'heron tea walk', 20_002: 'heron fog mist', 20_003: 'tea walk' };
  add('a', 0, 40_000, (n) => special[n] ?? (n % 2 ? 'tea cup' : 'walk dog'));
  const best = (...patterns) => index.passages.byIds([index.keywords.passages(patterns, 10)[0].id])[0].start;
  expect([best('heron', 'tea'), best('heron', 'fog', 'tea')]).toEqual([20_001, 20_002]);
  expect(best('tea', 'walk', 'absent')).toBe(20_003);
});

const MANY = Object.fromEntries(Array.from({ length: 420 }, (_, i) => [`${i}.md`, `Row ${i} was dug.`]));

test('lanes embed each passage once, and give the vectors that one thread gives', async () => {
  const [many, one] = [await openNotes(MANY), await openNotes({ '7.md': MANY['7.md'] })];
  const sql = "SELECT hex(vector) FROM vectors JOIN passages USING (hash) WHERE text = 'Row 7 was dug.'";
  expect([many.report.embedded, query(many, sql)]).toEqual([420, query(one, sql)]);
});

test('bulk embedding yields to the chat model, while notes are still read', async () => {
  const [asked, answered] = [Promise.withResolvers(), Promise.withResolvers()];
  const ollama = await scriptedOllama(async function* () {
    asked.resolve();
    yield await answered.promise;
  });
  const notes = await openNotes(
    { 'gate.md': 'The gate code is 7305.' },
    { env: { OLLAMA_HOST: ollama.host }, mode: 'session' },
  );
  const answer = notes.ask('What is the gate code?');
  await asked.promise;
  write(path.join(notes.folder, 'new'), MANY);
  await expect
    .poll(async () => (await stateOf(notes)).folders[0])
    .toMatchObject({ notes: 421, activity: { kind: 'embedding' } });
  expect((await notes.search('row 419'))[0].path).toBe('new/419.md');
  expect(query(notes, 'SELECT count(*) AS waiting FROM unembedded')[0].waiting).toBeGreaterThan(100);
  answered.resolve('It is 7305 [1].');
  await answer;
  expect(await notes.index()).toMatchObject({ embedded: 421 });
});

test('the reranker reads fewer passages on a slow machine, but not in a command or after one slow run', () => {
  const [session, command] = [createRerankDepth(true), createRerankDepth(false)];
  const depths = [1, 2, 3].map(() => [session, command].map((depth) => (depth.record(16, 800), depth.get())));
  expect(depths).toEqual([
    [16, 16],
    [16, 16],
    [8, 16],
  ]);
});

test('an exclusion that another process makes stops a reading that is under way', async () => {
  const env = await testEnv({ FOOTNOTE_MODELS: tempFolder() });
  const folder = tempFolder(
    Object.fromEntries(Array.from({ length: 4000 }, (_, i) => [`private/${i}.md`, `Secret ${i}.`])),
  );
  const [reader, other] = [startEngine(env), startEngine(env)];
  await reader.call('openFolder', { path: folder });
  await expect.poll(async () => (await stateOf(reader)).folders[0].notes, { interval: 5 }).toBeGreaterThan(0);
  await other.call('updateSettings', { ignore: 'private/' });
  expect(await reader.call('index', { folder })).toMatchObject({ notes: 0 });
});
