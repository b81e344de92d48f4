import { once } from 'node:events';
import http from 'node:http';
import { expect, test } from 'vitest';
import { runCli, startServe } from '../support/cli';
import { testEnv } from '../support/engine';
import { tempFolder } from '../support/places';
import { scriptedOllama } from '../support/scripted-ollama';

const NOTES = {
  'gate.md': '🌱 Heavy clay.\n\nThe gate code is 7305.',
  '.secret.md': 'Hidden.',
  '2026-03-17.md': 'Swam.',
};
const QUESTION = { question: 'What is the gate code?' };

async function serve(overrides) {
  const folder = tempFolder(NOTES);
  const url = await startServe([folder], await testEnv(overrides));
  const headers = { authorization: `Bearer ${url.searchParams.get('token')}` };
  const send = (route, body, init) =>
    fetch(new URL(`/v1/${route}`, url), {
      method: 'POST',
      headers,
      body: typeof body === 'string' ? body : JSON.stringify(body),
      ...init,
    });
  return { folder, url, headers, send, json: async (...args) => (await send(...args)).json() };
}

async function* linesOf({ body }) {
  let rest = '';
  for await (const text of body.pipeThrough(new TextDecoderStream())) {
    const lines = (rest + text).split('\n');
    rest = lines.pop();
    yield* lines.map((line) => JSON.parse(line));
  }
}

test('lists folders, searches, reads and asks', async () => {
  const { json, folder } = await serve({ FOOTNOTE_TOKEN: 'a-token-of-my-own+1' });
  const { hits, notices } = await json('search', { query: 'gate code', limit: 1 });
  expect([hits.length, hits[0].path, notices]).toEqual([1, 'gate.md', []]);
  expect(await json('read', hits[0])).toEqual({ text: hits[0].text });
  expect(await json('read', { folder, path: 'gate.md', start: 3, end: 8 })).toEqual({ text: 'Heavy' });
  expect(await json('folders', undefined, { method: 'GET' })).toEqual({
    folders: [{ folder, notes: 2, status: 'idle' }],
  });
  const answer = await json('ask', {
    question: 'What did I do yesterday?',
    now: '2026-03-18T09:00',
    quotes: true,
    stream: false,
  });
  expect(answer).toMatchObject({ status: 'answered', sentences: [{ citations: [{ quote: 'Swam.' }] }] });
  expect(answer).not.toHaveProperty('trace');
});

test('streams while the model writes, and stops when the client leaves', async () => {
  const seen = Promise.withResolvers();
  const ollama = await scriptedOllama(async function* () {
    yield 'The code';
    await seen.promise;
    yield ' is 7305 [1].';
  });
  const { send } = await serve({ OLLAMA_HOST: ollama.host });
  const leaving = new AbortController();
  const open = await Promise.all([1, 2, 3, 4].map(() => send('ask', QUESTION, { signal: leaving.signal })));
  expect([...open, await send('ask', QUESTION)].map(({ status }) => status)).toEqual([200, 200, 200, 200, 429]);
  await expect.poll(() => ollama.chats.length).toBe(4);
  leaving.abort();
  await expect.poll(() => ollama.disconnects).toBe(4);
  await expect.poll(async () => (await send('ask', { ...QUESTION, quotes: true })).status).toBe(200);

  const lines = [];
  for await (const line of linesOf(await send('ask', QUESTION))) {
    lines.push(line);
    if (line.text === 'The code') seen.resolve();
  }
  expect([...new Set(lines.map(({ type }) => type))]).toEqual(['sources', 'text', 'answer']);
  expect(lines.at(-1).answer).toMatchObject({ text: 'The code is 7305. [1]', sentences: [{ support: 'supported' }] });
});

test('refuses what it must, with a status and a cause', async () => {
  const { send, url, headers } = await serve();
  const cases = [
    [401, 'Bearer', 'search', {}, { headers: {} }],
    [401, 'Bearer', 'search', {}, { headers: { authorization: 'Bearer wrong' } }],
    [403, 'Forbidden', 'search', {}, { headers: { ...headers, origin: 'https://example.com' } }],
    [400, 'not JSON', 'search', '{'],
    [400, 'query', 'search', {}],
    [400, 'object', 'search', 'null'],
    [400, 'is empty', 'ask', { question: ' ' }],
    [400, '20000 characters', 'ask', { question: 'a'.repeat(20_001) }],
    [404, 'not a note', 'read', { path: '../gate.md' }],
    [404, 'not a note', 'read', { path: '.secret.md' }],
    [404, 'not one of your folders', 'search', { query: 'a', folder: tempFolder() }],
    [404, 'no such route', 'index', {}],
    [405, 'Use POST', 'search', undefined, { method: 'GET' }],
    [413, '1 MB', 'search', 'x'.repeat(3e6)],
  ];
  for (const [status, cause, ...request] of cases) {
    const response = await send(...request);
    expect([response.status, await response.text()]).toEqual([status, expect.stringContaining(cause)]);
  }
  const [rebound] = await once(
    http.get(new URL('/v1/folders', url), { headers: { ...headers, host: 'example.com' } }),
    'response',
  );
  expect(rebound.resume().statusCode).toBe(403);
});

test('past 600 requests in a minute it says when to come back', async () => {
  const { send } = await serve();
  // The models load first, or they would take much of the minute.
  const statuses = [(await send('search', { query: 'anything' })).status];
  let last;
  while (statuses.length <= 600) statuses.push((last = await send('folders', undefined, { method: 'GET' })).status);
  expect([statuses.indexOf(429), Number(last.headers.get('retry-after')) > 0]).toEqual([600, true]);
});

test('a token that is easy to guess is refused', async () => {
  expect(await runCli(['serve'], await testEnv({ FOOTNOTE_TOKEN: 'abc' }))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('at least 16'),
  });
});
