import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { runCli, startServe } from '../../support/cli';
import { openNotes, testEnv } from '../../support/engine';
import { tempFolder } from '../../support/places';
import { numberOf, scriptedOllama } from '../../support/scripted-ollama';

const fuel = (unit, rows) =>
  `Date,Station,Fuel (${unit})\n${rows.map(([day, amount]) => `2025-${day},Depot,${amount}`).join('\n')}\n`;
const HOME = {
  'Gate.md': 'The garden gate padlock code is 7305.',
  'Tasks.md': '- [ ] Mow the lawn #garden\n- [ ] Post the letter\n- [x] Buy seeds',
  'Fuel.csv': fuel('litres', [
    ['03-01', 40],
    ['03-20', 10],
    ['04-02', 5],
  ]),
};
const WORK = {
  'Gate.md': 'The office alarm is switched off with the number 1188.',
  'Tasks.md': '- [ ] Send the invoice',
  'Van fuel.csv': fuel('litres', [
    ['03-05', 60],
    ['04-09', 7],
    ['04-11', 1],
  ]),
};
const now = Date.parse('2025-05-01T12:00');

async function openBoth(work = WORK, options = {}) {
  const notes = await openNotes(HOME, { mode: 'session', ...options });
  const other = await notes.call('openFolder', { path: tempFolder(work) });
  await notes.call('index', { folder: other });
  const send = (question, more) =>
    notes.call('send', { folder: notes.folder, chatId: 'c', turnId: question, question, also: [other], ...more });
  return { ...notes, other, send, askBoth: (question, more) => notes.ask(question, { also: [other], now, ...more }) };
}
const placesOf = ({ sentences }) =>
  sentences.flatMap(({ citations }) => citations.map(({ folder, path: note }) => [folder, note]));

test('look-ups, lists and totals span the folders, and each citation names its own', async () => {
  const { ask, askBoth, search, folder, other } = await openBoth();
  expect(placesOf(await askBoth('What number switches off the office alarm?'))).toEqual([[other, 'Gate.md']]);
  expect(placesOf(await askBoth('What is the garden gate padlock code?'))).toEqual([[folder, 'Gate.md']]);
  expect(placesOf(await ask('What is the garden gate padlock code?'))).toEqual([[undefined, 'Gate.md']]);
  expect((await search('office alarm', { also: [other] }))[0]).toMatchObject({ folder: other, path: 'Gate.md' });

  const tasks = await askBoth('What are my open tasks?');
  expect([tasks.total, tasks.sources.map(({ n, folder: own }) => [n, own])]).toEqual([
    3,
    [
      [1, folder],
      [2, folder],
      [3, other],
    ],
  ]);
  expect((await askBoth('open tasks tagged garden')).total).toBe(1);

  const total = await askBoth('How much fuel in total in March 2025?');
  expect([total.value, new Set(placesOf(total).map(([own]) => own)).size]).toEqual([110, 2]);
  expect((await askBoth('Who painted the Mona Lisa?')).text).toContain('6 notes of 2 folders');
});

test('a follow-up keeps to the log that each folder had, and a folder inside another is not counted twice', async () => {
  const { send, call, ask, folder } = await openBoth();
  await send('How much fuel in total in March 2025?');
  expect((await send('same for April 2025')).value).toBe(13);

  const outer = await call('openFolder', { path: tempFolder({ 'Inner/Tasks.md': HOME['Tasks.md'] }) });
  const inner = await call('openFolder', { path: path.join(outer, 'Inner') });
  for (const each of [outer, inner]) await call('index', { folder: each });
  expect((await ask('What are my open tasks?', { also: [inner, outer, folder] })).total).toBe(4);
});

test('figures in different units are given apart, and a folder that is offline or forgotten is named', async () => {
  const { askBoth, send, call, other } = await openBoth({
    'Fuel.csv': fuel('EUR', [
      ['03-05', 60],
      ['03-09', 7],
    ]),
  });
  const total = await askBoth('How much fuel in total?');
  expect([total.value, total.notices]).toEqual([55, [expect.stringMatching(/cannot be taken together.*67/)]]);

  fs.renameSync(other, path.join(tempFolder(), 'away'));
  await call('updateFolder', { folder: other });
  await call('index', { folder: other });
  const name = path.basename(other);
  expect((await askBoth('What are my open tasks?')).notices).toContainEqual(
    expect.stringContaining(`${name}: The folder cannot be opened`),
  );
  await call('forgetFolder', { folder: other, deleteChats: false });
  expect((await send('What are my open tasks?')).notices).toEqual([
    expect.stringContaining(`${name} is no longer one of your folders`),
  ]);
});

test('a chat model gets the sources of both, and never again those that were excluded since', async () => {
  const ollama = await scriptedOllama(({ prompt }) =>
    ['7305', '4471']
      .filter((code) => prompt.includes(code))
      .map((code) => `The gate padlock code is ${code} [${numberOf(prompt, code)}]. `),
  );
  const { send, call, folder, other } = await openBoth(
    { 'Gate.md': 'The yard gate padlock code is 4471.' },
    { env: { OLLAMA_HOST: ollama.host } },
  );
  const answer = await send('What is the gate padlock code?');
  expect(placesOf(answer)).toEqual([
    [folder, 'Gate.md'],
    [other, 'Gate.md'],
  ]);
  expect(ollama.chats[0].prompt).toContain(`Gate.md\nFolder: ${path.basename(other)}\n`);
  expect(await call('readChat', { chatId: 'c' })).toMatchObject([{ also: [other] }]);

  await call('updateFolder', { folder: other, excluded: 'Gate.md' });
  await send('What is the garden gate padlock code?');
  expect(JSON.stringify(ollama.chats[1].messages)).not.toContain('4471');
  await call('forgetFolder', { folder: other, deleteChats: true });
  expect(await call('listChats', { folder })).toEqual([]);
});

test('--also names folders as they were given, and HTTP takes a list', async () => {
  const [home, work, env] = [tempFolder(HOME), tempFolder(WORK), await testEnv()];
  const given = `${work}/.`;
  const run = async (...args) => JSON.parse((await runCli([...args, '--also', given, '--json'], env)).stdout);
  expect((await run('search', home, 'office alarm')).hits.slice(0, 1)).toMatchObject([{ folder: given }]);
  expect(placesOf(await run('ask', home, 'What are my open tasks?')).map(([folder]) => folder)).toEqual([
    home,
    home,
    given,
  ]);
  expect(await runCli(['search', home, 'x', '--also', `${work}/gone`], env)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('gone'),
  });

  await (await startServe([work], env)).stop();
  const url = await startServe([home], env);
  const headers = { authorization: `Bearer ${url.searchParams.get('token')}` };
  const post = (folders) =>
    fetch(`${url.origin}/v1/ask`, {
      method: 'POST',
      headers,
      body: JSON.stringify({ question: 'What are my open tasks?', folders, stream: false }),
    });
  expect((await (await post([home, work])).json()).total).toBe(3);
  expect((await post([home, '/not/open'])).status).toBe(404);
});
