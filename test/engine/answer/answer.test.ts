import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { streamChat } from '../../../electron/engine/models/chat/chat-model';
import { modelToSuggest } from '../../../electron/engine/models/ollama/this-machine';
import { ollamaModel } from '../../../electron/engine/models/ollama/chat';
import { openNotes } from '../../support/engine';
import { listen } from '../../support/http';
import { root, sampleNotes, tempFolder } from '../../support/places';
import { numberOf, scriptedOllama } from '../../support/scripted-ollama';

const GATE = '# Allotment\n\nThe rent is 52 a year. The gate padlock code is 7305. Garlic goes in last.';
const QUESTION = 'What is the code for the gate padlock?';
const never = new Promise(() => {});

async function setUp(reply, { notes = { 'plot.md': GATE }, models, env } = {}) {
  const ollama = await scriptedOllama(reply, models);
  return { ollama, ...(await openNotes(notes, { env: { OLLAMA_HOST: ollama.host, ...env } })) };
}

test('streams an answer whose citation is the exact sentence, and drops a number it was not given', async () => {
  const { ask, ollama } = await setUp(() => ['The padlock code', ' is 7305 [', '1][', '9].']);
  const seen = [];
  const answer = await ask(QUESTION, {}, { onProgress: ({ text, sources }) => seen.push([text, sources.length]) });
  const quote = 'The gate padlock code is 7305.';
  const start = GATE.indexOf(quote);
  expect(answer).toMatchObject({ status: 'answered', mode: 'model', text: 'The padlock code is 7305. [1]' });
  expect(answer.sentences).toMatchObject([
    { support: 'supported', citations: [{ n: 1, path: 'plot.md', start, end: start + quote.length, quote }] },
  ]);
  expect(seen).toEqual(
    expect.arrayContaining([
      ['', 1],
      ['The padlock code', 1],
    ]),
  );
  expect(ollama.chats[0]).toMatchObject({
    truncate: false,
    shift: false,
    think: false,
    options: { temperature: 0, num_ctx: 4096, num_predict: expect.any(Number) },
    messages: [
      { role: 'system' },
      { role: 'user', content: expect.stringMatching(/^\[1\] plot\.md\n[^]*padlock\?$/m) },
    ],
  });
});

test('refuses an off-topic question without calling the model', async () => {
  const { ask, ollama } = await setUp(() => ['Canberra.'], { notes: sampleNotes });
  const answer = await ask('What is the capital of Australia?');
  expect(answer).toMatchObject({ status: 'not_found', sentences: [] });
  expect(answer.nearest).not.toEqual([]);
  expect(ollama.chats).toEqual([]);
});

test.each([40, 250])('%i copies of a paragraph reach the prompt once and crowd nothing out', async (count) => {
  const copied = 'The office wifi password is printed on the router in the hall cupboard.';
  const notes = { 'guests.md': 'Guests use the office wifi with the password heron-42.' };
  for (let i = 0; i < count; i++)
    notes[`copy ${i}.md`] = `# Week ${i}\n\n${i % 2 ? copied : copied.replace('.', '!')}\n`;
  const { ask, ollama } = await setUp(() => ['See the router [1].'], { notes });
  await ask('Where is the office wifi password printed?');
  expect(ollama.chats[0].prompt.match(/printed on the router/g)).toHaveLength(1);
  expect(ollama.chats[0].prompt).toContain('heron-42');
});

test.each([
  ['number', '950', '975'],
  ['name', 'Miriam', 'Marianne'],
  ['word', 'blue', 'green'],
  ['small word', 'on the first', 'before the first'],
])('keeps two near-copies that differ in a %s', async (_, one, other) => {
  const text =
    'The lease for the flat with the blue door was renewed by Miriam, and the rent is 950 a month, paid by standing order on the first working day, with water included but heating billed apart.';
  const { ask, ollama } = await setUp(() => ['Yes [1].'], {
    notes: { 'a/lease.md': text, 'b/lease.md': text.replace(one, other) },
  });
  await ask('What is the rent of the flat?');
  expect(ollama.chats[0].prompt).toContain(one);
  expect(ollama.chats[0].prompt).toContain(other);
});

const TRIPS = Object.fromEntries(
  Array.from({ length: 8 }, (_, i) => [
    `trip${i}.md`,
    `The ferry ticket cost ${20 + i} pounds. ${`We saw ${i} seals and gull number ${i + 50} on day ${i + 80}. `.repeat(8)}`,
  ]),
);
const FERRY = 'What did the ferry ticket cost?';
const sourcesIn = ({ prompt }) => prompt.match(/^\[\d+\] /gm).length;

test('a smaller budget, and a model that counts more tokens, each give a smaller prompt', async () => {
  const { ask, call, ollama } = await setUp(() => ['It varied [1].'], { notes: TRIPS });
  await ask(FERRY);
  await call('updateSettings', { promptBudget: 450 });
  ollama.reply = () => ['It varied [1].', { done: { prompt_eval_count: 1500 } }];
  await ask(FERRY);
  await ask(FERRY);
  const [full, budgeted, calibrated] = ollama.chats.map(sourcesIn);
  expect(budgeted).toBeLessThan(full);
  expect(calibrated).toBeLessThan(budgeted);
});

test('a rejected prompt is sent again smaller, with its rules and question', async () => {
  const reply = (request) => (sourcesIn(request) > 1 ? [{ status: 400, error: 'too long' }] : ['It varied [1][2].']);
  const { ask, ollama } = await setUp(reply, { notes: TRIPS });
  const answer = await ask(FERRY);
  expect(answer).toMatchObject({ mode: 'model', ending: 'complete', sources: [{ n: 1 }] });
  expect(ollama.chats.length).toBeGreaterThan(1);
  expect(ollama.chats.at(-1).messages).toMatchObject([{ role: 'system' }, { content: expect.stringContaining(FERRY) }]);
});

test.each([
  [
    'a crash',
    { error: 'llama runner process has terminated: exit status 2' },
    /model crashed.*smaller model in Settings\.$/,
  ],
  ['an unknown error', { error: 'bad flux' }, /reported a fault \(“bad flux”\)\. Try again/],
  ['a broken connection', { breaks: true }, /connection to Ollama was lost\. Check that/],
  ['a stream with no end', { hangUp: true }, /mid-answer\. Ollama ended its reply before it was finished\. Check that/],
])('%s in mid-answer keeps the text so far', async (_, fault, error) => {
  const { ask } = await setUp(() => ['The code is 7305 [1]. And', fault]);
  expect(await ask(QUESTION)).toMatchObject({
    ending: 'failed',
    text: 'The code is 7305. [1] And',
    error: expect.stringMatching(error),
  });
});

test('a stall after the first word ends the stream, and a wait before it does not', async () => {
  const stallMs = 20;
  const ollama = await scriptedOllama(async function* () {
    await sleep(stallMs * 5);
    yield 'The code is';
    await never;
  });
  const model = ollamaModel(ollama.host, { name: 'scripted:latest' });
  const limits = { window: 4096, answerTokens: 9, stallMs };
  const stream = streamChat(model, [{ role: 'user', content: QUESTION }], limits, new AbortController().signal);
  expect((await stream.next()).value).toEqual({ kind: 'text', text: 'The code is' });
  await expect(stream.next()).rejects.toThrow(/wrote nothing more.*restart Ollama/);
  await expect.poll(() => ollama.disconnects).toBe(1);
});

test('an answer that stalls for a minute ends, and keeps its text', async () => {
  const { ask } = await setUp(async function* () {
    yield 'The code is';
    await never;
  });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const begun = Promise.withResolvers();
  const answer = ask(QUESTION, {}, { onProgress: ({ text }) => text && begun.resolve() });
  await begun.promise;
  vi.advanceTimersByTime(60_000);
  expect(await answer).toMatchObject({
    ending: 'failed',
    text: 'The code is',
    error: expect.stringContaining('wrote nothing more for 60 seconds'),
  });
});

test('a server that hangs when it is looked for gives way to quotes', async () => {
  const { ask } = await openNotes({ 'plot.md': GATE }, { env: { OLLAMA_HOST: await listen(() => {}) } });
  expect(await ask(QUESTION)).toMatchObject({ mode: 'quotes', notices: [expect.stringMatching(/^Ollama /)] });
});

test('says so when the answer reaches its length limit', async () => {
  const { ask } = await setUp(() => ['The code is', { done: { done_reason: 'length' } }]);
  expect(await ask(QUESTION)).toMatchObject({ ending: 'too-long', text: 'The code is' });
});

test.each(['', 'The code is'])('stopping after %j closes the connection and keeps the text', async (text) => {
  const { ask, ollama } = await setUp(async function* () {
    if (text) yield text;
    await never;
  });
  const stop = new AbortController();
  let shown;
  const answer = ask(QUESTION, {}, { signal: stop.signal, onProgress: (it) => (shown = it.text) });
  await expect.poll(() => [ollama.chats.length, shown]).toEqual([1, text]);
  stop.abort();
  expect(await answer).toMatchObject({ ending: 'stopped', text });
  await expect.poll(() => ollama.disconnects).toBe(1);
});

test('a server that redirects is not followed', async () => {
  const elsewhere = await scriptedOllama(() => ['The code is 7305 [1].']);
  const host = await listen(({ url }, response) => response.writeHead(307, { location: elsewhere.host + url }).end());
  const { ask } = await openNotes({ 'plot.md': GATE }, { env: { OLLAMA_HOST: host } });
  expect(await ask(QUESTION)).toMatchObject({ mode: 'quotes', status: 'answered' });
  expect(elsewhere.chats).toEqual([]);
});

test.each([QUESTION, 'Summarise plot'])('stopping %j while Ollama is looked for blames nobody', async (question) => {
  const stop = new AbortController();
  const { ask } = await openNotes({ 'plot.md': GATE }, { env: { OLLAMA_HOST: await listen(() => stop.abort()) } });
  expect(await ask(question, {}, { signal: stop.signal })).toMatchObject({ ending: 'stopped', notices: [] });
});

test('with no Ollama it quotes, and says how to get written answers', async () => {
  const answer = await (await openNotes({ 'plot.md': GATE })).ask(QUESTION);
  expect(answer).toMatchObject({ mode: 'quotes', notices: [expect.stringContaining('ollama pull')] });
  expect(answer.sentences.map(({ citations }) => citations[0].quote)).toEqual([
    'The rent is 52 a year.',
    'The gate padlock code is 7305.',
    'Garlic goes in last.',
  ]);
});

const EMBEDDING = { name: 'embed:latest', capabilities: ['embedding'] };
const REMOTE = { name: 'big:latest', remote_host: 'https://example.com' };

test.each([
  ['no model', [], undefined, `ollama pull ${modelToSuggest().name}`],
  ['only embedding and remote models', [EMBEDDING, REMOTE], undefined, 'no local chat model'],
  ['a model that is not installed', [{ name: 'a:1' }], 'b', 'ollama pull b'],
  ['a remote model asked for by name', [REMOTE], 'big', 'another machine'],
])('with %s it quotes and sends no notes', async (_, models, model, advice) => {
  const { ask, ollama } = await setUp(undefined, { models });
  expect(await ask(QUESTION, { model })).toMatchObject({ mode: 'quotes', notices: [expect.stringContaining(advice)] });
  expect(ollama.chats).toEqual([]);
});

test('a model that fails before its first word gives way to quotes', async () => {
  const { ask } = await setUp(() => [{ status: 500, error: 'out of memory' }]);
  expect(await ask(QUESTION)).toMatchObject({
    mode: 'quotes',
    notices: [expect.stringContaining('not enough free memory')],
  });
});

test('the model is the flag, else the variable, else the setting, else qwen2.5:7b', async () => {
  const models = ['other:1', 'qwen2.5:7b', 'set:1', 'env:1', 'flag:latest'].map((name) => ({ name }));
  const plain = await setUp(() => ['Yes.'], { models });
  expect((await plain.ask(QUESTION)).model).toBe('qwen2.5:7b');
  await plain.call('updateSettings', { chatModel: 'set:1' });
  expect((await plain.ask(QUESTION)).model).toBe('set:1');
  const { ask } = await openNotes(plain.folder, { env: { ...plain.env, OLLAMA_MODEL: 'env:1' } });
  expect((await ask(QUESTION)).model).toBe('env:1');
  expect((await ask(QUESTION, { model: 'flag' })).model).toBe('flag:latest');
});

test('a chat is saved, gives follow-ups their history, and a retry stays in its turn', async () => {
  const reply = ({ prompt }) => [`Dana does it each October [${numberOf(prompt, 'Dana')}].`];
  const { call, folder, env, ollama, close } = await setUp(reply, { notes: sampleNotes });
  const send = (turnId, question) => call('send', { folder, chatId: 'c', turnId, question });
  await send('1', 'Who services the boiler?');
  await send('2', 'And when?');
  await send('2', 'And when?');
  expect(ollama.chats[2].messages.slice(1, -1)).toEqual([
    { role: 'user', content: 'Who services the boiler?' },
    { role: 'assistant', content: 'Dana does it each October.' },
  ]);
  await close();
  const reopened = await openNotes(folder, { env });
  expect(await reopened.call('listChats', { folder })).toMatchObject([{ id: 'c', title: 'Who services the boiler?' }]);
  expect(await reopened.call('readChat', { chatId: 'c' })).toMatchObject([
    { id: '1' },
    { id: '2', answer: { ending: 'complete' } },
  ]);
});

test('in a session, a server that is not known to be this machine is not contacted without consent', async () => {
  const ollama = await scriptedOllama(() => ['It is 7305 [1].']);
  // The test's own server, under a spelling that Footnote does not take for loopback.
  const env = { OLLAMA_HOST: ollama.host.replace('127.0.0.1', '[::ffff:127.0.0.1]') };
  const notes = { 'gate.md': 'The gate code is 7305.' };
  const session = await openNotes(notes, { env, mode: 'session' });
  const { status, destination, models } = await session.call('checkChatServer', {});
  expect([status, models, (await session.ask('What is the gate code?')).mode]).toEqual(['needs-consent', [], 'quotes']);
  await session.call('giveConsent', { destination });
  expect((await session.ask('What is the gate code?')).mode).toBe('model');
  expect((await (await openNotes(notes, { env })).ask('What is the gate code?')).mode).toBe('model');
});

test('a saved remote server gets nothing from a command without consent, unless format 1 saved it', async () => {
  const ollama = await scriptedOllama(() => ['It is 7305 [1].']);
  const settings = { ollamaHost: ollama.host.replace('127.0.0.1', '[::ffff:7f00:1]') };
  const notes = await openNotes({ 'gate.md': 'The gate code is 7305.' }, { env: { OLLAMA_HOST: '' }, settings });
  expect((await notes.ask('What is the gate code?')).mode).toBe('quotes');

  const data = tempFolder();
  fs.cpSync(path.join(root, 'test/fixtures/stored/user-1-index-1/user.sqlite'), path.join(data, 'footnote.sqlite'));
  const old = new Sqlite(path.join(data, 'footnote.sqlite'));
  old.prepare("INSERT INTO settings VALUES ('ollamaHost', ?)").run(JSON.stringify(settings.ollamaHost));
  old.close();
  const upgraded = await openNotes(notes.folder, { env: { OLLAMA_HOST: '', FOOTNOTE_DATA: data } });
  expect((await upgraded.ask('What is the gate code?', { model: 'scripted' })).mode).toBe('model');
});

test('a banner of hashes does not hold up a quoted answer', async () => {
  const { ask } = await openNotes({ 'a.md': `${'#'.repeat(90)} backup\n\nThe backup runs at noon.` });
  expect((await ask('When does the backup run?', { quotes: true })).text).toContain('noon');
});
