// Drives that are not quite there: a network share that has died, and files that are only in the cloud.
import fs from 'node:fs';
import path from 'node:path';
import { watch } from 'chokidar';
import { expect, onTestFinished, test, vi } from 'vitest';
import { realPath, realPathSync } from '../../../electron/common/real-path';
import { isInCloud } from '../../../electron/engine/sync/cloud';
import { watchFolder } from '../../../electron/engine/sync/watch';
import { openNotes, stateOf } from '../../support/engine';
import { contents } from '../../support/index-file';
import { tempFolder, write } from '../../support/places';

const LIGHT = { mode: 'session', settings: { optionalModels: false } };

function spy(object, name, replacement) {
  const original = object[name];
  const spied = vi.spyOn(object, name).mockImplementation((...values) => replacement(original, ...values));
  onTestFinished(() => spied.mockRestore());
}

test('a share that stops answering goes offline alone, is asked once, and comes back', async () => {
  const notes = await openNotes({ 'a.md': 'The key is under the pot.' }, LIGHT);
  const other = await notes.call('openFolder', { path: tempFolder({ 'b.md': 'The gate code is 7305.' }) });
  const activity = async () => (await stateOf(notes)).folders.find((it) => it.folder === notes.folder).activity;
  const back = Promise.withResolvers();
  onTestFinished(() => back.resolve());
  const [hanging, blocking] = [[], []];
  spy(fs.promises, 'stat', (stat, file) =>
    file === notes.folder ? (hanging.push(file), back.promise.then(() => stat(file))) : stat(file),
  );
  await expect.poll(() => hanging).toHaveLength(1);
  for (const name of ['statSync', 'lstatSync', 'existsSync', 'opendirSync', 'readdirSync', 'readFileSync']) {
    spy(fs, name, (original, file, ...more) => {
      if (String(file).startsWith(notes.folder)) blocking.push(`${name} ${file}`);
      return original(file, ...more);
    });
  }

  await expect.poll(activity).toEqual({ kind: 'offline', reason: expect.stringContaining('not answering') });
  const send = { folder: notes.folder, chatId: 'c', turnId: 't', question: 'Where is the key?', within: ['a.md'] };
  expect((await notes.call('send', send)).sources).toMatchObject([{ path: 'a.md' }]);
  expect(await notes.call('index', { folder: other })).toMatchObject({ notes: 1, notices: [] });
  expect([hanging.length, blocking]).toEqual([1, []]);

  write(notes.folder, { 'c.md': 'New.' });
  back.resolve();
  await expect.poll(() => Object.keys(contents(notes))).toEqual(['a.md', 'c.md']);
  await expect.poll(activity).toEqual({ kind: 'idle' });
});

test('a burst of renames is followed by a scan of everything', async () => {
  const [folder, hints] = [tempFolder(), []];
  const chokidar = watch([]);
  const times = { checkMs: 10, rescanMs: Infinity, blindRescanMs: Infinity };
  const watcher = watchFolder(
    folder,
    (paths) => hints.push(...paths),
    times,
    () => chokidar,
  );
  onTestFinished(() => watcher.close());
  await expect.poll(() => chokidar.listenerCount('all')).toBe(1);
  for (let i = 0; i < 20; i++) chokidar.emit('all', 'add', path.join(folder, `${i}.md`));
  await expect.poll(() => hints).toContain('');
});

test.each([
  ['darwin', 120, 0, true],
  ['darwin', 0, 0, false],
  ['darwin', 120, 8, false],
  ['win32', 600, 0, false],
  ['win32', 9000, 0, true],
  ['win32', 9000, 24, false],
  ['linux', 9000, 0, false],
])('on %s, a file of %i bytes in %i blocks is in the cloud: %s', (platform, size, blocks, expected) => {
  expect(isInCloud({ size, blocks }, platform)).toBe(expected);
});

test('a note in the cloud keeps its text, and one that was never read is fetched only if the user agrees', async () => {
  const notes = await openNotes(
    { 'kept.md': 'The key is under the pot.', 'edited.md': 'Old.' },
    { settings: LIGHT.settings },
  );
  const { platform } = process;
  Object.defineProperty(process, 'platform', { value: 'darwin' });
  onTestFinished(() => void Object.defineProperty(process, 'platform', { value: platform }));
  for (const name of ['statSync', 'lstatSync']) {
    spy(fs, name, (original, file, ...more) =>
      String(file).endsWith('.md') ? Object.assign(original(file), { blocks: 0 }) : original(file, ...more),
    );
  }
  write(notes.folder, { 'new.md': 'New.', 'edited.md': 'Edited elsewhere.' });

  await notes.call('updateSettings', {});
  const { skipped, notices } = await notes.index();
  expect(skipped.map((file) => `${file.path} ${file.kind}`)).toEqual([
    'edited.md only in the cloud',
    'new.md only in the cloud',
  ]);
  expect(notices).toEqual([expect.stringContaining('2 files only in the cloud')]);
  expect(await notes.search('key')).toMatchObject([{ path: 'kept.md' }]);

  await notes.call('updateSettings', { fetchCloudFiles: true });
  expect(await notes.index()).toMatchObject({ notes: 3, skipped: [], notices: [] });
  expect(contents(notes)['edited.md']).toBe('Edited elsewhere.');
});

test("a folder on a virtual drive, where the system's realpath fails, is found", async () => {
  const folder = tempFolder();
  const fault = Object.assign(new Error('illegal operation on a directory'), { code: 'EISDIR' });
  spy(fs.promises, 'realpath', () => Promise.reject(fault));
  spy(fs.realpathSync, 'native', () => {
    throw fault;
  });
  expect([realPathSync(folder), await realPath(folder)]).toEqual([folder, folder]);
});
