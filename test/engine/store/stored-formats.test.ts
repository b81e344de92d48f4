import fs from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { userFileIn } from '../../../electron/engine/store/user-data';
import { openNotes, startEngine, stateOf, testEnv } from '../../support/engine';
import { indexFileOf } from '../../support/index-file';
import { root, tempFolder } from '../../support/places';

const stored = path.join(root, 'test/fixtures/stored');
const formats = fs.readdirSync(stored).filter((name) => name !== 'notes');

test.each(formats)('what %s stored opens whole', async (format) => {
  const at = (name) => path.join(stored, format, name);
  const [folder, env] = [tempFolder(), await testEnv()];
  fs.cpSync(path.join(stored, 'notes'), folder, { recursive: true });
  fs.cpSync(at('index.sqlite'), indexFileOf({ env, folder }));
  fs.cpSync(at('user.sqlite'), userFileIn(env.FOOTNOTE_DATA));
  const db = new Sqlite(userFileIn(env.FOOTNOTE_DATA));
  for (const sql of ['UPDATE folders SET path = ?', 'UPDATE chats SET folder = ?']) db.prepare(sql).run(folder);
  db.close();

  const expected = JSON.parse(fs.readFileSync(at('expected.json'), 'utf8'));
  // Before user data format 3 there were no versions, drafts, deleted chats or dismissed notices.
  const { settings, chats, turns, laterVersion, drafts = [], deletedChats = [], dismissedNotices = [] } = expected;
  // The day on which it was stored, since deleted chats are erased in time.
  vi.useFakeTimers({ toFake: ['Date'], now: chats[0].updatedAt, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const engine = startEngine(env, 'session');
  expect(await stateOf(engine)).toMatchObject({ settings, folders: [{ folder }] });
  expect(await engine.call('listChats', { folder })).toMatchObject(chats);
  expect(await engine.call('readChat', { chatId: 'chat' })).toMatchObject(turns);
  expect(await engine.call('listDrafts', { folder })).toMatchObject(drafts);
  expect(await engine.call('listDeletedChats', { folder })).toMatchObject(deletedChats);
  expect(await engine.call('listDismissedNotices', {})).toEqual(dismissedNotices);
  vi.useRealTimers();
  expect(await engine.call('index', { folder })).toMatchObject({ notes: 1, embedded: 0 });
  const [citation] = turns[0].answer.sentences[0].citations;
  expect(await engine.call('locate', { folder, citation })).toMatchObject({
    state: 'found',
    span: { start: citation.start },
  });

  const turn = { chatId: 'chat', turnId: turns[0].id };
  const firstTurnIn = async (version) => {
    await engine.call('showVersion', { ...turn, version });
    return (await engine.call('readChat', { chatId: 'chat' }))[0];
  };
  await engine.call('send', { folder, ...turn, question: 'Where is the shed?' });
  expect((await firstTurnIn(1)).answer).toEqual(turns[0].answer);
  expect(await firstTurnIn(2)).toMatchObject({ question: laterVersion?.question ?? 'Where is the shed?' });
});

test("today's formats have a fixture", async () => {
  const notes = await openNotes({}, { settings: { optionalModels: false } });
  await notes.close();
  const [user, index] = [userFileIn(notes.env.FOOTNOTE_DATA), indexFileOf(notes)].map((file) =>
    fs.readFileSync(file).readUInt32BE(60),
  );
  expect(formats).toContain(`user-${user}-index-${index}`);
});
