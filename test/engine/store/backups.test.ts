import fs from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { backupsOf, isSound } from '../../../electron/engine/store/backups';
import { openUserData, restoreUserData, userFileIn } from '../../../electron/engine/store/user-data';
import { runCli } from '../../support/cli';
import { addChat, damage } from '../../support/damage';
import { testEnv } from '../../support/engine';
import { root, tempFolder } from '../../support/places';

function opened(data) {
  const userData = openUserData(data);
  onTestFinished(() => userData.close());
  return userData;
}
const textsIn = ({ chats, turns }) =>
  Object.fromEntries(chats.list('/notes', '').map(({ id }) => [id, turns.shown(id)[0].answer.text.slice(0, 5)]));
const holders = (data, text) =>
  fs
    .readdirSync(data, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && fs.readFileSync(path.join(entry.parentPath, entry.name)).includes(text));

/** Two chats that are in today's copy, of which the second fills the end of the file. */
function withCopy(data = tempFolder()) {
  const userData = opened(data);
  addChat(userData, 'short', 'Heron');
  addChat(userData, 'long', 'Stork '.repeat(9000));
  userData.preferences.setConsent('example.com', true);
  userData.backUp();
  return { data, userData, file: userFileIn(data) };
}

test.each(Object.keys(damage))('a file that is %s is found out, and restored', (kind) => {
  const { data, userData, file } = withCopy();
  userData.close();
  expect(isSound(file)).toBe(true);
  damage[kind](file);
  expect(isSound(file)).toBe(false);
  const bytes = fs.statSync(file).size;
  const { damagedFile } = restoreUserData(data);
  expect(fs.statSync(damagedFile).size).toBe(bytes);
  expect(textsIn(opened(data))).toEqual({ short: 'Heron', long: 'Stork' });
  expect(restoreUserData(data)).toBeUndefined();
});

test('the other chats work, and restoring keeps what is newer than the copy', () => {
  const { data, userData, file } = withCopy();
  addChat(userData, 'newer', 'Crane');
  userData.preferences.setConsent('example.com', false);
  userData.preferences.setFolderOptions('/notes', { paused: false, excluded: '/Private' });
  userData.close();
  damage['zeroed at its end'](file);

  const damaged = opened(data);
  expect(damaged.chats.list('/notes', 'heron')).toMatchObject([{ id: 'short' }]);
  expect(() => damaged.turns.shown('long')).toThrow(/footnote\.sqlite holds your chats.*footnote restore/);
  expect(damaged.isDamaged()).toBe(true);
  damaged.backUp();
  expect(damaged.restore()).toMatchObject({ unreadChats: 1 });
  expect(textsIn(damaged)).toEqual({ short: 'Heron', long: 'Stork', newer: 'Crane' });
  expect([damaged.isDamaged(), damaged.preferences.consents()]).toEqual([false, []]);
  expect(damaged.preferences.folderOptions('/notes').excluded).toBe('/Private');
});

test('a consent does not come back from a copy, and a file that was emptied is not taken for a new one', () => {
  const { data, userData, file } = withCopy();
  userData.close();
  damage.emptied(file);
  expect(() => openUserData(data)).toThrow('is damaged');
  restoreUserData(data);
  expect(opened(data).preferences.consents()).toEqual([]);
});

test('three days are kept, and the copy from before an upgrade, until their chats are erased', () => {
  const data = tempFolder();
  const file = userFileIn(data);
  fs.cpSync(path.join(root, 'test/fixtures/stored/user-1-index-1/user.sqlite'), file);
  new Sqlite(file).exec("UPDATE chats SET folder = '/old'; UPDATE turns SET question = 'Pelican?'").close();
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2030, 0, 1, 12) });
  onTestFinished(() => void vi.useRealTimers());
  const userData = opened(data);
  for (const day of [1, 2, 3, 4, 5]) {
    vi.setSystemTime(new Date(2030, 0, day, 12));
    addChat(userData, `day ${day}`, `Egret${day}`);
    userData.backUp();
  }
  const names = () => backupsOf(file).map((backup) => path.basename(backup.file, '.sqlite'));
  expect(names()).toEqual(['2030-01-05', '2030-01-04', '2030-01-03', '2030-01-01-format-1']);
  expect(holders(data, 'Pelican').length).toBeGreaterThan(4);

  userData.chats.removeAll('/old');
  userData.chats.remove('day 2');
  userData.chats.erase('day 2');
  expect([holders(data, 'Pelican'), holders(data, 'Egret2')]).toEqual([[], []]);
  expect(names()).toHaveLength(4);
  expect(holders(path.join(data, 'backups'), 'Egret1')).toHaveLength(3);
});

test('erasing a chat deletes a copy that is damaged, and keeps one that only cannot be written to just now', () => {
  const { data, userData, file } = withCopy();
  const [copy] = backupsOf(file);
  // Permissions do not bind root, so something else keeps SQLite from making its journal.
  fs.mkdirSync(`${copy.file}-journal`);
  userData.chats.remove('short');
  expect(() => userData.chats.erase('short')).toThrow(/unable to open|disk I\/O/);
  fs.rmdirSync(`${copy.file}-journal`);
  expect(isSound(copy.file)).toBe(true);

  damage.emptied(copy.file);
  userData.chats.erase('short');
  expect([backupsOf(file), holders(data, 'Heron')]).toEqual([[], []]);
});

test('doctor finds the damage, and the command restores it', async () => {
  const env = await testEnv();
  const { userData, file } = withCopy(env.FOOTNOTE_DATA);
  userData.preferences.updateSettings({ optionalModels: false });
  userData.close();
  damage['cut short'](file);
  const finding = async () => JSON.parse((await runCli(['doctor', '--json'], env)).stdout).findings.at(-1);
  expect(await finding()).toMatchObject({ status: 'failed', fix: expect.stringContaining('footnote restore') });
  expect((await runCli(['restore'], env)).stdout).toMatch(
    /^1 chat could not be read\. What the copy of \S+ held is restored/,
  );
  expect(await finding()).toMatchObject({ status: 'ok' });
  expect((await runCli(['restore'], env)).stdout).toContain('not damaged');
});

test('a data folder that cannot be written to is named, with the cause and the fix', () => {
  const data = tempFolder();
  // Permissions do not bind root, so something else keeps SQLite from making its log.
  fs.mkdirSync(`${userFileIn(data)}-wal`);
  expect(() => openUserData(data)).toThrow(/footnote\.sqlite cannot be opened: .* set FOOTNOTE_DATA/);
});
