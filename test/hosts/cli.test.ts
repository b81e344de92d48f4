import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { ENGLISH_EMBEDDER } from '../../electron/engine/models/catalog';
import { runCli } from '../support/cli';
import { testEnv } from '../support/engine';
import { listen } from '../support/http';
import { sampleNotes, tempFolder } from '../support/places';
import { scriptedOllama } from '../support/scripted-ollama';

const NOTE = '# 🎉 Party\r\n\r\nThe cake is from Mill Lane.\r\n';
const FILES = { 'sub/party.md': `\ufeff${NOTE}`, 'bike.txt': 'The tyres take 60 psi.' };
const QUESTION = 'Where is the cake from?';

async function setUp(overrides) {
  const [folder, env] = [tempFolder(FILES), await testEnv(overrides)];
  const run = (command, args = [], input = '') => runCli([command, folder, ...args], env, input);
  return { env, run, json: async (command, ...args) => JSON.parse((await run(command, [...args, '--json'])).stdout) };
}

test('index, search, ask and read agree on offsets', async () => {
  const { run, json } = await setUp();
  expect(await json('index')).toEqual({ notes: 2, passages: 2, embedded: 2, problems: [], skipped: [] });
  expect(await json('index')).toMatchObject({ embedded: 0 });
  expect((await run('read', ['sub/party.md'])).stdout).toBe(NOTE);
  const { hits } = await json('search', 'cake', '--limit', '1');
  expect(hits).toMatchObject([
    { path: 'sub/party.md', start: 0, end: NOTE.length - 2, text: NOTE.trim(), score: expect.any(Number) },
  ]);
  const answer = await json('ask', QUESTION, '--quotes');
  expect(answer).toMatchObject({ status: 'answered', mode: 'quotes', nearest: [] });
  const [{ start, end, quote }] = answer.sentences[0].citations;
  expect([quote, NOTE.slice(start, end)]).toEqual(['The cake is from Mill Lane.', 'The cake is from Mill Lane.']);
});

test('people get the answer once, with its sources', async () => {
  const ollama = await scriptedOllama(() => ['It is from', ' Mill Lane [1]. The cake', ' is from there [1].']);
  const { stdout } = await (await setUp({ OLLAMA_HOST: ollama.host })).run('ask', [QUESTION]);
  expect(stdout).toBe(
    'It is from Mill Lane. [1] The cake is from there. [1]\n\n[1] sub/party.md: "The cake is from Mill Lane."\n',
  );
});

test('reads JSON Lines, one result a line, and a bad line spoils only itself', async () => {
  const lines = [
    '{"question":"cake\u2028"}',
    '',
    '{oops',
    '{"question":"tyres","history":[{"role":"user","text":"hi"}]}',
  ];
  const { stdout, status } = await (await setUp()).run('search', ['-'], lines.join('\r\n'));
  const results = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(results.map((it) => it.error ?? it.hits[0].path)).toEqual([
    'sub/party.md',
    expect.stringContaining('Line 3'),
    'bike.txt',
  ]);
  expect(status).toBe(1);
});

test('--explain adds the trace', async () => {
  const { run, json } = await setUp();
  expect(await json('ask', QUESTION, '--quotes')).not.toHaveProperty('trace');
  expect((await json('ask', QUESTION, '--quotes', '--explain')).trace.candidates[0]).toMatchObject({
    path: 'sub/party.md',
    fate: 'used',
  });
  expect((await run('ask', [QUESTION, '--quotes', '--explain'])).stdout).toMatch(
    /Keywords +cake\n[^]*sub\/party.md .* used/,
  );
});

test('not_found is a success', async () => {
  const { stdout, status } = await (await setUp()).run('ask', ['Who discovered penicillin?']);
  expect([status, stdout.split('\n')[0]]).toEqual([0, 'That is not in your notes.']);
});

test.each([
  [['index', path.join(sampleNotes, 'nowhere')], 1, 'no such folder'],
  [['index', path.join(sampleNotes, 'Bike.md')], 1, 'not a folder'],
  [['read', sampleNotes, 'nothing.md'], 1, 'nothing.md is not a note'],
  [['ask', sampleNotes, 'x'.repeat(20_001)], 1, '20000 characters'],
  [['search', sampleNotes], 2, 'missing required argument'],
  [['search', sampleNotes, 'x', '--limit', '0'], 2, 'whole number'],
  [['search', sampleNotes, 'x', '--now', 'soon'], 2, 'ISO time'],
  [['ask', sampleNotes, 'x', '--quotes', '--model', 'a'], 2, 'cannot be used with'],
  [['dance'], 2, 'unknown command'],
])('wrong call %# ends with its status and names the cause', async (args, expected, cause) => {
  const { stdout, stderr, status } = await runCli(args, await testEnv());
  expect([status, stdout]).toEqual([expected, '']);
  expect(stderr.trim().split('\n').at(-1)).toContain(cause);
});

test('two commands share one index, and embed it once between them', async () => {
  const env = await testEnv();
  const runs = await Promise.all([1, 2].map(() => runCli(['index', sampleNotes, '--json'], env)));
  const [a, b] = runs.map(({ stdout }) => JSON.parse(stdout));
  expect([a.embedded + b.embedded, b.passages]).toEqual([a.passages, a.passages]);
});

test('data of a newer Footnote is refused and left as it is', async () => {
  const { run, env } = await setUp();
  const file = path.join(env.FOOTNOTE_DATA, 'footnote.sqlite');
  new Sqlite(file).exec('PRAGMA user_version = 999').close();
  const before = fs.readFileSync(file);
  expect(await run('index')).toMatchObject({ status: 1, stderr: expect.stringContaining('newer Footnote') });
  expect(fs.readFileSync(file).equals(before)).toBe(true);
});

test('a note cannot send escape codes to the terminal', async () => {
  const folder = tempFolder({ 'a.md': 'The cake \x1b[2J is here.' });
  expect((await runCli(['search', folder, 'cake'], await testEnv())).stdout).toContain('The cake \ufffd[2J is here.');
});

test("a proxy's error page in place of Ollama leaves the JSON whole", async () => {
  const host = await listen((_request, response) => response.writeHead(502).end('<h1>Bad Gateway</h1>'));
  const args = ['ask', tempFolder({ 'a.md': 'The key is under the pot.' }), 'Where is the key?', '--json'];
  const { stdout } = await runCli(args, await testEnv({ OLLAMA_HOST: host }));
  expect(JSON.parse(stdout)).toMatchObject({ status: 'answered', mode: 'quotes' });
});

test('ask gives a figure as value and unit, and prints its rows and what it left out', async () => {
  const folder = tempFolder({
    'Spending.csv':
      'Date,Shop,Amount\n2024-01-15,Baker,€4.50\n2024-01-20,Butcher,€12.00\n2024-01-21,Florist,lost receipt',
  });
  const ask = async (...flags) =>
    (await runCli(['ask', folder, 'how much did I spend in total?', ...flags], await testEnv())).stdout;
  expect(JSON.parse(await ask('--json'))).toMatchObject({ kind: 'computed', value: 16.5, unit: '€' });
  expect(await ask()).toMatch(/^Total amount: €16.50\..*Baker.*Butcher.*Left out:.*Florist/s);
});

test('--within finds a path as people type it, and refuses one that holds no note', async () => {
  const [folder, env] = [
    tempFolder({ 'Work/Cafe\u0301/menu.md': 'The cake is lemon.', 'cake.md': 'A cake.' }),
    await testEnv(),
  ];
  const search = (within) => runCli(['search', folder, 'cake', '--json', '--within', within], env);
  for (const typed of ['work/CAFÉ', 'Work\\Café\\', path.join(folder, 'Work')])
    expect(JSON.parse((await search(typed)).stdout).hits).toMatchObject([{ text: 'The cake is lemon.' }]);
  expect(await search('Wrok')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('no note at or under “Wrok”'),
  });
});

test('an unknown flag cannot send escape codes to the terminal, and a piped note stays exact', async () => {
  const [folder, env] = [tempFolder({ 'a.md': 'A \x1b[2J cake.' }), await testEnv()];
  expect((await runCli(['index', folder, '--\x1b[2J'], env)).stderr).toContain('--\ufffd[2J');
  expect((await runCli(['read', folder, 'a.md'], env)).stdout).toBe('A \x1b[2J cake.');
});

test('downloads go through the proxy that the variables name, and prompts do not', async () => {
  const tunnels = [];
  const proxy = http
    .createServer()
    .on('connect', ({ url }, socket) => (tunnels.push(url), socket.end('HTTP/1.1 403 No\r\n\r\n')));
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  const address = `http://127.0.0.1:${proxy.address().port}`;
  const ollama = await scriptedOllama(() => ['Mill Lane [1].']);
  const proxies = { http_proxy: address, HTTP_PROXY: address, no_proxy: '', NO_PROXY: '' };
  const { env, json } = await setUp({ ...proxies, FOOTNOTE_MODELS: tempFolder(), OLLAMA_HOST: ollama.host });
  expect(await json('ask', QUESTION, '--anyway')).toMatchObject({ mode: 'model' });
  expect(new Set(tunnels)).toEqual(new Set([new URL(env.HF_ENDPOINT).host]));
});

test('index does not trust a damaged model once it has something to embed', async () => {
  const names = ENGLISH_EMBEDDER.files.map((file) => `${ENGLISH_EMBEDDER.repository}/${file.path}`);
  const { run } = await setUp({
    FOOTNOTE_MODELS: tempFolder(Object.fromEntries(names.map((name) => [name, 'junk']))),
  });
  expect(await run('index')).toMatchObject({ status: 0, stderr: expect.stringContaining('keywords only') });
});
