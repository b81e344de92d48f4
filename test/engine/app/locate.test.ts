import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { mainOnlyMethods } from '../../../shared/contract';
import { openNotes, stateOf } from '../../support/engine';
import { contents, indexFileOf } from '../../support/index-file';
import { tempFolder } from '../../support/places';

/** A folder with a chat and exclusions, which has then moved. */
async function movedFolder() {
  const names = ['key.md', 'b.md', 'c.md', 'Private/pin.md', 'Work/pay.md'];
  const home = tempFolder(Object.fromEntries(names.map((name) => [`old/${name}`, `The ${name} is under the pot.`])));
  const notes = await openNotes(path.join(home, 'old'), { mode: 'session', settings: { optionalModels: false } });
  const { call, folder, env } = notes;
  const inner = await openNotes(path.join(folder, 'Work'), { env });
  await inner.call('updateFolder', { folder: inner.folder, excluded: 'pay.md' });
  await inner.close();
  await call('updateFolder', { folder, excluded: `${folder}/Private` });
  await notes.index();
  await call('send', { folder, chatId: 'c', turnId: 't', question: 'Where is the key?' });
  const moved = path.join(home, 'new');
  fs.renameSync(folder, moved);
  return { ...notes, moved, locate: (to) => call('locateFolder', { folder, path: to }) };
}

test('a moved folder is reconnected with its index, exclusions and chats', async () => {
  const notes = await movedFolder();
  const { call, moved, env } = notes;
  expect(await notes.locate(`"${moved}"`)).toBe(moved);
  expect(await call('index', { folder: moved })).toMatchObject({ notes: 3, embedded: 0 });
  expect(Object.keys(contents({ env, folder: moved })).sort()).toEqual(['b.md', 'c.md', 'key.md']);
  expect(await call('listChats', { folder: moved })).toMatchObject([{ id: 'c' }]);
  expect((await stateOf(notes)).folders).toMatchObject([{ folder: moved, activity: { kind: 'idle' } }]);
  expect(fs.existsSync(indexFileOf(notes))).toBe(false);
  expect(mainOnlyMethods).toContain('locateFolder');
});

test('a folder that is paused while offline shows both, and is still paused once located', async () => {
  const notes = await movedFolder();
  const state = async () => (await stateOf(notes)).folders[0];
  await notes.call('updateFolder', { folder: notes.folder, paused: true });
  await expect.poll(state).toMatchObject({ paused: true, activity: { kind: 'offline' } });
  await notes.locate(notes.moved);
  await expect.poll(state).toMatchObject({ paused: true, notes: 3, activity: { kind: 'paused' } });
});

test('a wrong folder is refused, and nothing changes', async () => {
  const notes = await movedFolder();
  const { call, folder, moved } = notes;
  await expect(notes.locate(tempFolder({ 'b.md': 'Other.' }))).rejects.toThrow('it has 1 of its 3 notes');
  await expect(notes.locate(path.dirname(moved))).rejects.toThrow('Choose the folder that holds');
  await expect(notes.locate(`${moved}-not`)).rejects.toThrow('no such folder');
  fs.cpSync(moved, folder, { recursive: true });
  await expect(notes.locate(moved)).rejects.toThrow('still there');
  expect((await stateOf(notes)).folders).toMatchObject([{ folder, notes: 3, excluded: '/Private' }]);
  expect(await call('listChats', { folder })).toHaveLength(1);
});

test('a folder that was already added at its new place keeps the chats and exclusions of both', async () => {
  const notes = await movedFolder();
  const { call, moved, env } = notes;
  await call('openFolder', { path: moved });
  await call('updateFolder', { folder: moved, excluded: 'b.md' });
  await call('index', { folder: moved });
  await call('send', { folder: moved, chatId: 'd', turnId: 't', question: 'Where is the key?' });
  await notes.locate(moved);
  await call('index', { folder: moved });
  expect(Object.keys(contents({ env, folder: moved })).sort()).toEqual(['c.md', 'key.md']);
  expect(await call('listChats', { folder: moved })).toHaveLength(2);
  expect((await stateOf(notes)).folders).toHaveLength(1);
});

test('what rules named by its old place stays left out', async () => {
  const notes = await movedFolder();
  const { call, folder, moved, env } = notes;
  await call('updateSettings', { ignore: path.join(folder, 'b.md') });
  fs.writeFileSync(path.join(path.dirname(folder), '.footnoteignore'), '/old/c.md');
  await notes.locate(moved);
  await call('index', { folder: moved });
  expect(Object.keys(contents({ env, folder: moved }))).toEqual(['key.md']);
  expect((await stateOf(notes)).folders[0].excluded).toBe('/Private\n/b.md\n/c.md');
});
