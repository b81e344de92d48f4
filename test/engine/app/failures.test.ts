import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { messageOf, toFootnoteError } from '../../../shared/errors';
import { runCli } from '../../support/cli';
import { openNotes, startEngine, stateOf, testEnv } from '../../support/engine';
import { listen } from '../../support/http';
import { tempFolder } from '../../support/places';
import { scriptedOllama } from '../../support/scripted-ollama';

const failureOf = (work) =>
  Promise.resolve()
    .then(work)
    .then(expect.unreachable, (error) => error);

test('an error of the system or a library is told in our words, never its own', async () => {
  const folder = tempFolder({ 'walrus.md': '' });
  const dropping = await listen((request) => request.socket.destroy());
  const cases = [
    [() => fs.readFileSync(path.join(folder, 'walrus')), 'There is no such file or folder. Check'],
    [() => fs.readFileSync(folder), 'A folder is where a file should be. Rename'],
    [() => fetch(dropping), 'The connection was lost. Check'],
    [
      () => fetch(dropping.replace('http', 'https')),
      /^The (connection was lost|server speaks another protocol)\. Check/,
    ],
    [() => JSON.parse('walrus'), 'Something unexpected went wrong (SyntaxError). Try again'],
  ];
  for (const [work, words] of cases) {
    const error = await failureOf(work);
    expect(toFootnoteError(error).message).toMatch(words);
    expect(`${toFootnoteError(error).message} ${messageOf(error)}`).not.toMatch(/walrus|E[A-Z]{4,}|fetch/);
  }
  expect(toFootnoteError(new Error('walrus')).message).toMatch(/^Something unexpected went wrong\. Try again/);
});

test('a wrong value is named, with what it should be', async () => {
  const { call } = startEngine(await testEnv());
  const cases = [
    [{ passageSize: 5 }, 'passageSize must be at least 100.'],
    [{ passageSize: 500.5 }, 'passageSize must be a whole number.'],
    [{ chatModel: 'a'.repeat(201) }, 'chatModel must have at most 200 characters.'],
    [{ theme: 'blue' }, 'theme must be one of: system, light, dark.'],
    [null, 'The input must be an object.'],
  ];
  for (const [changes, message] of cases)
    await expect(call('updateSettings', changes)).rejects.toMatchObject({ message });
  await expect(call('openFolder', {})).rejects.toThrow('path is missing.');
  await expect(call('openFolder', { path: ' ' })).rejects.toThrow('no such folder');
});

test('a command says what to do about a port, a data folder or a line that is no use', async () => {
  const env = await testEnv();
  const folder = tempFolder({ 'a.md': 'One.' });
  const { port } = new URL(env.OLLAMA_HOST);
  const runs = await Promise.all([
    runCli(['serve', '--port', port], env),
    runCli(['index', folder], { ...env, FOOTNOTE_DATA: path.join(folder, 'a.md') }),
    runCli(['search', folder, '-'], env, 'one\n'),
  ]);
  expect(runs.map(({ stderr }) => stderr)).toEqual([
    expect.stringContaining('Another program is using that port. Choose another with --port.'),
    expect.stringMatching(/a file is where a folder should be.*FOOTNOTE_DATA/),
    expect.stringContaining('Line 1: it is not JSON.'),
  ]);
});

test('a model that cannot be fetched, and a folder that is gone, are told in our words', async () => {
  const notes = await openNotes({ 'a.md': 'One.' }, { env: { FOOTNOTE_MODELS: tempFolder() } });
  expect(notes.report.notices[0]).toMatch(/could not be downloaded: the connection was lost\. Check the connection/);
  fs.rmSync(notes.folder, { recursive: true });
  await notes.call('updateSettings', {}).then(notes.index);
  expect((await stateOf(notes)).folders[0].activity.reason).toBe(
    'The folder cannot be opened: it was moved, or its drive is unplugged. Its index is kept.',
  );
});

test('a pull that fails gives the cause and the next step', async () => {
  const ollama = await scriptedOllama(undefined, []);
  const { call } = startEngine(await testEnv({ OLLAMA_HOST: ollama.host }));
  const cases = [
    [{ status: 'pulling manifest' }, 'Ollama stopped before it was complete'],
    [{ error: 'pull model manifest: file does not exist' }, 'no model of that name'],
    [{ error: 'pull model manifest: Get "https://models.example/v2": dial tcp: no such host' }, 'machine is online'],
    [{ error: 'write /blobs/sha256-1-partial: no space left on device' }, 'the disk is full'],
    [{ error: 'walrus' }, /Ollama refused\. To see why, run: ollama pull \S+$/],
  ];
  for (const [line, words] of cases) {
    ollama.pull = () => [line];
    await expect(call('pullChatModel', {})).rejects.toThrow(words);
  }
});

test('each state of Ollama is told apart, also where its program is not to be found', async () => {
  const drop = (request) => request.socket.destroy();
  let respond = drop;
  const host = await listen((...args) => respond(...args));
  const env = await testEnv({ OLLAMA_HOST: host, PATH: '' });
  const stateWhen = (handler, changes = {}) => {
    respond = handler;
    // A new engine each time, since what is known must outlast a restart.
    return startEngine({ ...env, ...changes }).call('checkChatServer', {});
  };
  const cases = [
    [drop, 'missing', 'Install it'],
    [(_, response) => response.end('{"models":[]}'), 'no-model', 'ollama pull'],
    [drop, 'stopped', 'Start it'],
    [() => undefined, 'hanging', 'quit it and start it again'],
    [(_, response) => response.end('<html>'), 'unusable', 'is not Ollama'],
    [(_, response) => response.writeHead(404).end(), 'unusable', 'is not Ollama'],
    [(_, response) => response.writeHead(500).end(), 'unusable', 'Restart it'],
  ];
  for (const [handler, status, step] of cases)
    expect(await stateWhen(handler)).toMatchObject({ status, advice: expect.stringContaining(step) });
  expect((await stateWhen(drop, { OLLAMA_HOST: 'ftp://x' })).advice).toContain('not a server address');
});
