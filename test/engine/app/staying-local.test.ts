import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { runCli } from '../../support/cli';
import { openNotes, stateOf } from '../../support/engine';
import { snapshotOf } from '../../support/index-file';
import { tempFolder } from '../../support/places';
import { scriptedOllama } from '../../support/scripted-ollama';
import { elsewhere, scriptedOpenAi } from '../../support/scripted-openai';

const QUESTION = 'What is the gate padlock code?';
const NOTES = { 'Home/Gate.md': 'The gate padlock code is 7305.' };
const reply = () => ['The code is 7305 [1].'];

test('a server elsewhere gets no request at all before consent, even where the app has the variable', async () => {
  const server = await scriptedOpenAi(reply);
  const destination = elsewhere(server.url);
  const { ask, call } = await openNotes(NOTES, {
    mode: 'session',
    env: { FOOTNOTE_CHAT_URL: destination },
    settings: { modelHelpsPlan: true },
  });
  await call('warmUp', {});
  expect(await call('testChatServer', {})).toMatchObject({
    status: 'failed',
    detail: expect.stringContaining('another machine'),
  });
  expect(await ask(QUESTION)).toMatchObject({ mode: 'quotes', notices: [expect.stringContaining(destination)] });
  expect(server.requests).toEqual([]);

  await call('giveConsent', { destination });
  expect((await ask(QUESTION)).mode).toBe('model');
});

test('a marked folder gets quotes or a local model on every host, from above and below, and after a move', async () => {
  const [server, ollama] = [await scriptedOpenAi(reply), await scriptedOllama(reply)];
  const outer = tempFolder({ 'Notes/Home/Gate.md': NOTES['Home/Gate.md'] });
  const notes = await openNotes(path.join(outer, 'Notes'), { mode: 'session' });
  const { call, folder } = notes;
  await call('setFolderRules', { folder, staysLocal: true });
  const env = { ...notes.env, FOOTNOTE_CHAT_URL: elsewhere(server.url) };
  const askIn = async (args, more) =>
    JSON.parse((await runCli(['ask', ...args, QUESTION, '--json'], { ...env, ...more })).stdout);

  expect(await askIn([outer])).toMatchObject({
    mode: 'quotes',
    notices: [expect.stringContaining('never leave this machine')],
  });
  const other = tempFolder({ 'a.md': 'The gate is green.' });
  expect((await askIn([other, '--also', path.join(folder, 'Home')], { OLLAMA_HOST: ollama.host })).model).toBe(
    'scripted:latest',
  );
  const moved = path.join(tempFolder(), 'Moved');
  fs.renameSync(folder, moved);
  await call('locateFolder', { folder, path: moved });
  await call('forgetFolder', { folder: moved, deleteChats: false });
  expect((await askIn([moved], { FOOTNOTE_CHAT_URL: '', OLLAMA_HOST: elsewhere(ollama.host) })).mode).toBe('quotes');
  expect([server.requests, ollama.chats.length]).toEqual([[], 1]);
});

test('a chat that has drawn on a marked folder stays here, even when that folder is no longer asked', async () => {
  const server = await scriptedOpenAi(reply);
  const chatUrl = elsewhere(server.url);
  const { call, folder } = await openNotes(NOTES, { mode: 'session', settings: { chatUrl } });
  await call('giveConsent', { destination: chatUrl });
  const diary = await call('openFolder', { path: tempFolder({ 'Safe.md': 'The safe code is 1188.' }) });
  await call('index', { folder: diary });
  await call('setFolderRules', { folder: diary, staysLocal: true });
  const send = (chatId, question, also) => call('send', { folder, chatId, turnId: question, question, also });
  expect((await send('a', 'What is the safe code?', [diary])).text).toContain('1188');
  expect((await send('a', QUESTION)).mode).toBe('quotes');
  expect(server.requests).toEqual([]);
  expect((await send('b', QUESTION)).mode).toBe('model');
});

test('a server on this machine that may pass requests on needs the word of the user', async () => {
  const server = await scriptedOpenAi(reply);
  const { ask, call, folder } = await openNotes(NOTES, { mode: 'session', settings: { chatUrl: server.url } });
  await call('setFolderRules', { folder, staysLocal: true });
  expect(await ask(QUESTION)).toMatchObject({
    mode: 'quotes',
    notices: [expect.stringContaining('say so in Settings')],
  });
  await call('updateSettings', { serverRunsHere: true });
  expect((await ask(QUESTION)).mode).toBe('model');

  const next = await scriptedOpenAi(reply);
  await call('updateSettings', { chatUrl: next.url });
  expect((await ask(QUESTION)).mode).toBe('quotes');
  next.routes['/v1/models'].data[0].owned_by = 'llamacpp';
  expect((await ask(QUESTION)).mode).toBe('model');
});

test('a key goes only to its own host, and is in no answer, state, finding or stored file', async () => {
  const [first, second] = [await scriptedOpenAi(reply), await scriptedOpenAi(reply)];
  const saved = await openNotes(NOTES, { mode: 'session', settings: { chatUrl: first.url } });
  await saved.close();
  const env = { ...saved.env, FOOTNOTE_CHAT_KEY: 'key-one\n', OPENAI_API_KEY: 'not-ours' };
  const notes = await openNotes(saved.folder, { mode: 'session', env });
  const { call, folder } = notes;
  const send = (turnId) => call('send', { folder, chatId: turnId, turnId, question: QUESTION });
  const shown = [
    await send('a'),
    await call('diagnose', {}),
    await call('describeSettings', {}),
    await call('checkChatServer', {}),
  ];
  first.reply = () => [{ status: 500, body: { error: 'Fault with key-one' } }];
  shown.push(await send('b'));

  await call('updateSettings', { chatUrl: second.url });
  shown.push(await send('c'));
  await call('holdKey', { address: second.url, key: 'key-two' });
  shown.push(await send('d'), await stateOf(notes));
  const keysAt = ({ requests }) => [...new Set(requests.map(({ authorization }) => authorization))];
  expect([keysAt(first), keysAt(second)]).toEqual([['Bearer key-one'], [undefined, 'Bearer key-two']]);
  expect(JSON.stringify(shown)).not.toMatch(/key-one|key-two/);
  expect(JSON.stringify(snapshotOf(env.FOOTNOTE_DATA))).not.toMatch(
    new RegExp(['key-one', 'key-two'].map((key) => Buffer.from(key).toString('hex')).join('|')),
  );
});
