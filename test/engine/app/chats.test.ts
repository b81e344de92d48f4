import fs from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { allOf } from '../../../shared/filter';
import { openNotes } from '../../support/engine';
import { root, tempFolder } from '../../support/places';
import { scriptedOllama } from '../../support/scripted-ollama';

const NOTES = {
  'Garden/gate.md': 'The gate code is 7305.',
  'Private/safe.md': 'The combination of the safe is 4471.',
  'bike.md': 'The bike tyres take 60 psi.',
};
const [GATE, SAFE, BIKE] = ['What is the gate code?', 'What is the safe combination?', 'What do the bike tyres take?'];
const DAY_MS = 24 * 60 * 60 * 1000;
const never = new Promise(() => {});

function withChat(notes) {
  const { call, folder } = notes;
  return {
    ...notes,
    send: (turnId, question, more, options) =>
      call('send', { folder, chatId: 'c', turnId, question, ...more }, options),
    read: () => call('readChat', { chatId: 'c' }),
    async restart() {
      await notes.close();
      return withChat(await openNotes(folder, { env: notes.env }));
    },
  };
}

async function setUp(reply, { notes = NOTES, env, mode } = {}) {
  const ollama = await scriptedOllama(reply);
  return { ollama, ...withChat(await openNotes(notes, { env: { OLLAMA_HOST: ollama.host, ...env }, mode })) };
}

/** Follows a chat as a window does. */
function watch({ call }, chatId) {
  const leave = new AbortController();
  const turns = new Map();
  const onProgress = (changed) => changed.forEach((turn) => turns.set(turn.id, turn));
  void call('watchChat', { chatId }, { signal: leave.signal, onProgress });
  return { turns: () => [...turns.values()], leave: () => leave.abort() };
}

function isOnDisk({ env }, text) {
  const files = fs.readdirSync(env.FOOTNOTE_DATA).filter((name) => name.startsWith('footnote.sqlite'));
  return files.some((name) => fs.readFileSync(path.join(env.FOOTNOTE_DATA, name)).includes(text));
}

describe('versions', () => {
  test('a failed retry and a stopped edit keep the good answer, on the screen and after a restart', async () => {
    const chat = await setUp(() => ['It is 7305 [1].']);
    const window = watch(chat, 'c');
    await chat.send('t', GATE);
    chat.ollama.reply = () => ['It is', { breaks: true }];
    await chat.send('t', GATE);
    chat.ollama.reply = async function* () {
      yield await never;
    };
    const edited = chat.send('t', BIKE);
    await expect.poll(() => chat.ollama.chats.length).toBe(3);
    await chat.call('stopAnswer', { chatId: 'c' });
    await edited;
    expect(window.turns()).toMatchObject([{ question: BIKE, answer: { ending: 'stopped' }, version: 3, versions: 3 }]);
    await chat.call('showVersion', { chatId: 'c', turnId: 't', version: 2 });
    expect(window.turns()).toMatchObject([{ question: GATE, answer: { text: 'It is', ending: 'failed' } }]);

    const again = await chat.restart();
    expect(await again.read()).toEqual(window.turns());
    await again.call('showVersion', { chatId: 'c', turnId: 't', version: 1 });
    expect(await again.read()).toMatchObject([{ answer: { text: 'It is 7305. [1]' }, version: 1, versions: 3 }]);
    await expect(again.call('showVersion', { chatId: 'c', turnId: 't', version: 4 })).rejects.toThrow('no version 4');
  });

  test('a follow-up goes on from the version on show, and search finds the others too', async () => {
    const chat = await setUp(() => ['First [1].']);
    await chat.send('1', GATE);
    chat.ollama.reply = () => ['Walrus [1].'];
    await chat.send('1', GATE);
    await chat.call('showVersion', { chatId: 'c', turnId: '1', version: 1 });
    expect(await chat.call('listChats', { folder: chat.folder, text: 'walrus' })).toHaveLength(1);
    await chat.send('2', BIKE);
    expect(chat.ollama.chats[2].messages.slice(1, -1).map(({ content }) => content)).toEqual([GATE, 'First.']);
  });

  test('a changed plan is answered as a new version, stays with it however it ends, and is followed up', async () => {
    const chat = await setUp(() => ['It is 7305 [1].']);
    await chat.send('1', GATE);
    const plan = { intent: 'look-up', subject: BIKE, filter: allOf(), language: 'en', today: '2026-03-18' };
    chat.ollama.reply = () => ['They take', { breaks: true }];
    await chat.send('1', GATE, { plan });
    const again = await chat.restart();
    const [turn] = await again.read();
    expect(turn).toMatchObject({ question: GATE, versions: 2, answer: { ending: 'failed', plan, isPlanEdited: true } });
    expect(turn.answer.sources[0].path).toBe('bike.md');

    const followUp = await again.send('2', 'Why is that?', { quotes: true });
    expect(followUp.plan.subject).toContain('bike tyres');
    expect(followUp.isPlanEdited).toBeUndefined();
    const neverAsked = await again.send('3', GATE, { plan, within: ['Gone/'] });
    expect(neverAsked).toMatchObject({ status: 'not_found', plan, isPlanEdited: true });
  });

  test('quotes take the place of a model that has not said a word, and no other question can cut in', async () => {
    const chat = await setUp(async function* () {
      yield await never;
    });
    const hung = chat.send('t', GATE);
    await expect.poll(() => chat.ollama.chats.length).toBe(1);
    await expect(chat.send('other', BIKE)).rejects.toThrow('still being written');
    await chat.send('t', GATE, { quotes: true });
    expect(await hung).toMatchObject({ ending: 'stopped' });
    expect(await chat.read()).toMatchObject([{ versions: 1, answer: { mode: 'quotes', ending: 'complete' } }]);
  });
});

describe('an answer whose caller has gone', () => {
  async function abandoned(rest) {
    const chat = await setUp(async function* () {
      yield 'It is';
      yield await rest;
    });
    const [window, caller] = [watch(chat, 'c'), new AbortController()];
    const answer = chat.send('t', GATE, {}, { signal: caller.signal });
    await expect.poll(() => window.turns()[0]?.answer.text).toBe('It is');
    window.leave();
    caller.abort();
    return { chat, answer };
  }

  test('goes on when a window comes back', async () => {
    const rest = Promise.withResolvers();
    const { chat, answer } = await abandoned(rest.promise);
    const window = watch(chat, 'c');
    expect(window.turns()).toMatchObject([{ answer: { text: 'It is', ending: 'writing' } }]);
    rest.resolve(' 7305 [1].');
    await answer;
    expect(window.turns()).toMatchObject([{ answer: { text: 'It is 7305. [1]', ending: 'complete' } }]);
  });

  test('stops when none does', async () => {
    expect(await (await abandoned(never)).answer).toMatchObject({ text: 'It is', ending: 'stopped' });
  });
});

describe('deleted chats', () => {
  async function deleted() {
    const chat = await setUp(() => ['A zebra knows [1].']);
    await chat.send('t', GATE);
    await chat.call('deleteChat', { chatId: 'c' });
    expect(isOnDisk(chat, 'zebra')).toBe(true);
    return chat;
  }

  test('come back whole after a restart', async () => {
    const { call, folder, read } = await (await deleted()).restart();
    expect(await call('listChats', { folder })).toEqual([]);
    expect(await call('listDeletedChats', { folder })).toMatchObject([{ id: 'c', title: GATE }]);
    await call('restoreChat', { chatId: 'c' });
    // Only a deleted chat can be erased.
    await call('eraseChat', { chatId: 'c' });
    expect(await call('listChats', { folder })).toHaveLength(1);
    expect(await read()).toMatchObject([{ answer: { text: 'A zebra knows. [1]' } }]);
  });

  test('leave the disk when deleted for good', async () => {
    const chat = await deleted();
    await chat.call('eraseChat', { chatId: 'c' });
    expect(isOnDisk(chat, 'zebra')).toBe(false);
    await expect(chat.call('restoreChat', { chatId: 'c' })).rejects.toThrow('deleted for good');
  });

  test("leave the disk with their folder's chats, as drafts do", async () => {
    const chat = await deleted();
    await chat.call('saveDraft', { folder: chat.folder, chatId: 'new', question: 'Is a zebra' });
    await chat.call('forgetFolder', { folder: chat.folder, deleteChats: true });
    expect(isOnDisk(chat, 'zebra')).toBe(false);
  });

  test('leave the disk after 30 days, and no sooner', async () => {
    const chat = await deleted();
    const deletedAt = Date.now();
    onTestFinished(() => void vi.useRealTimers());
    vi.useFakeTimers({ toFake: ['Date'], now: deletedAt + 29 * DAY_MS, shouldAdvanceTime: true });
    expect(await chat.call('listDeletedChats', { folder: chat.folder })).toHaveLength(1);
    vi.setSystemTime(deletedAt + 30 * DAY_MS);
    await chat.restart();
    expect(isOnDisk(chat, 'zebra')).toBe(false);
  });
});

test('drafts last through a restart, and a chat that is only a draft is not listed', async () => {
  const chat = await setUp(() => ['Yes [1].']);
  const { folder } = chat;
  const save = (chatId, question, within) => chat.call('saveDraft', { folder, chatId, question, within });
  await save('c', 'What is', ['Garden/']);
  await chat.send('t', GATE);
  await save('new', 'Where');
  await save('emptied', 'x');
  await save('emptied', '');
  const { call } = await chat.restart();
  expect(await call('listChats', { folder })).toMatchObject([{ id: 'c', title: GATE }]);
  expect(await call('listDrafts', { folder })).toEqual([
    { chatId: 'new', question: 'Where', within: [], isNew: true },
    { chatId: 'c', question: 'What is', within: ['Garden/'], isNew: false },
  ]);
});

describe('a scope', () => {
  test.each([
    ['a note', 'Garden/gate.md', 'Garden/entrance.md'],
    ['a folder', 'Garden/', 'Plot/'],
  ])('follows %s that was renamed a moment ago', async (_, from, to) => {
    const chat = await setUp(() => ['It is 7305 [1].']);
    await chat.send('t', GATE, { within: [from] });
    fs.renameSync(path.join(chat.folder, from), path.join(chat.folder, to));
    expect(await chat.send('t', GATE, { within: [from] })).toMatchObject({ status: 'answered', notices: [] });
    expect(await chat.read()).toMatchObject([{ within: [to] }]);
    expect(await chat.call('followScope', { folder: chat.folder, within: [from] })).toEqual([to]);
  });

  test('that is gone or excluded says so, and is never widened', async () => {
    const chat = await setUp(() => ['It is 7305 [1].']);
    fs.rmSync(path.join(chat.folder, 'bike.md'));
    await chat.call('updateFolder', { folder: chat.folder, excluded: 'Private' });
    expect(await chat.send('1', GATE, { within: ['bike.md', 'Private/'] })).toMatchObject({
      status: 'not_found',
      text: expect.stringMatching(/^“bike.md” has been deleted.*“Private” is excluded/),
    });
    expect(chat.ollama.chats).toEqual([]);
    expect(await chat.send('2', GATE, { within: ['bike.md', 'Garden/'] })).toMatchObject({
      status: 'answered',
      notices: [expect.stringContaining('“bike.md” has been deleted')],
    });
  });
});

describe("an excluded note's text is not sent as history", () => {
  const lastRequest = ({ ollama }) => JSON.stringify(ollama.chats.at(-1).messages);
  const exclude = ({ call, folder }, excluded) => call('updateFolder', { folder, excluded });

  test.each([
    ['quoted', { quotes: true }],
    ['repeated without a citation', {}],
  ])('when it was %s, nor are later answers that could repeat it', async (_, how) => {
    const chat = await setUp(() => ['They take 60 psi [1].']);
    await chat.send('1', BIKE, { within: ['bike.md'] });
    chat.ollama.reply = () => ['Remember 4471.'];
    await chat.send('2', SAFE, { within: ['Private/'], ...how });
    await chat.send('3', GATE, { within: ['Garden/'] });
    // The version that held it is no longer on show, but the third answer was written after it.
    await chat.send('2', BIKE, { within: ['bike.md'], quotes: true });
    await chat.send('4', GATE, { within: ['Garden/'] });
    expect(lastRequest(chat)).toContain('4471');

    await exclude(chat, 'Private');
    chat.ollama.reply = () => ['A new answer [1].'];
    await chat.send('5', GATE);
    expect(lastRequest(chat)).not.toContain('4471');
    expect(lastRequest(chat)).toContain('They take 60 psi.');
    await chat.send('6', GATE);
    expect(lastRequest(chat)).toContain('A new answer.');
  });

  test.each(['before', 'after'])('when it was moved into a folder %s that was excluded', async (when) => {
    const chat = await setUp(() => ['They take 60 psi [1].']);
    await chat.send('1', BIKE, { within: ['bike.md'] });
    if (when === 'after') await exclude(chat, 'Private');
    await chat.index();
    fs.renameSync(path.join(chat.folder, 'bike.md'), path.join(chat.folder, 'Private/bike.md'));
    await exclude(chat, when === 'after' ? 'Private' : '');
    await chat.index();
    await exclude(chat, 'Private');
    await chat.send('2', GATE, { within: ['Garden/'] });
    expect(lastRequest(chat)).not.toContain('60 psi');
  });

  test('when it came in through a block reference', async () => {
    const id = '6500a1b2-0000-4000-8000-00000000abcd';
    const notes = {
      ...NOTES,
      'Private/safe.md': `- It is 4471\n  id:: ${id}`,
      'todo.md': `- The safe combination: ((${id}))`,
    };
    const chat = await setUp(() => ['Yes [1].'], { notes });
    expect((await chat.send('1', SAFE, { within: ['todo.md'], quotes: true })).text).toContain('4471');
    await exclude(chat, 'Private');
    await chat.send('2', GATE, { within: ['Garden/'] });
    expect(lastRequest(chat)).not.toContain('4471');
  });

  test('in a chat that an earlier format stored', async () => {
    const data = tempFolder();
    const file = path.join(data, 'footnote.sqlite');
    fs.cpSync(path.join(root, 'test/fixtures/stored/user-2-index-2/user.sqlite'), file);
    const old = new Sqlite(file);
    const [cited] = old.prepare("SELECT answer ->> '$.sources[0].path' FROM turns").pluck().all();
    old.exec(
      `UPDATE turns SET answer = json_set(answer, '$.mode', 'model', '$.text', 'As I said, zebra.') WHERE position = 2`,
    );
    old.close();
    const chat = await setUp(() => ['Yes [1].'], {
      notes: { ...NOTES, [cited]: 'The shed.' },
      env: { FOOTNOTE_DATA: data, OLLAMA_MODEL: 'scripted' },
    });
    await chat.send('3', GATE, { chatId: 'chat' });
    expect(lastRequest(chat)).toContain('zebra');
    await exclude(chat, cited);
    await chat.send('3', GATE, { chatId: 'chat' });
    expect(chat.ollama.chats[1].messages).toHaveLength(2);
  });
});
