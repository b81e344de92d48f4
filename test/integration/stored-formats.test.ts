import fs from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { openNotes, startEngine, stateOf, testEnv } from '../support/engine';
import { indexFileOf } from '../support/index-file';
import { root, tempFolder } from '../support/places';

const stored = path.join(root, 'test/fixtures/stored');
const formats = fs.readdirSync(stored).filter((name) => name !== 'notes');
const userFileOf = (env) => path.join(env.FOOTNOTE_DATA, 'footnote.sqlite');

test.each(formats)('what %s stored opens whole', async (format) => {
  const at = (name) => path.join(stored, format, name);
  const [folder, env] = [tempFolder(), await testEnv()];
  fs.cpSync(path.join(stored, 'notes'), folder, { recursive: true });
  fs.cpSync(at('index.sqlite'), indexFileOf({ env, folder }));
  fs.cpSync(at('user.sqlite'), userFileOf(env));
  const db = new Sqlite(userFileOf(env));
  for (const sql of ['UPDATE folders SET path = ?', 'UPDATE chats SET folder = ?']) db.prepare(sql).run(folder);
  db.close();

  const { settings, chats, turns } = JSON.parse(fs.readFileSync(at('expected.json'), 'utf8'));
  const engine = startEngine(env, 'session');
  expect(await stateOf(engine)).toMatchObject({ settings, folders: [{ folder }] });
  expect(await engine.call('listChats', { folder })).toMatchObject(chats);
  expect(await engine.call('readChat', { chatId: 'chat' })).toMatchObject(turns);
  expect(await engine.call('index', { folder })).toMatchObject({ notes: 1, embedded: 0 });
  const [citation] = turns[0].answer.sentences[0].citations;
  expect(await engine.call('locate', { folder, citation })).toMatchObject({
    state: 'found',
    span: { start: citation.start },
  });
});

test("today's formats have a fixture", async () => {
  const notes = await openNotes({}, { settings: { optionalModels: false } });
  await notes.close();
  const [user, index] = [userFileOf(notes.env), indexFileOf(notes)].map((file) =>
    fs.readFileSync(file).readUInt32BE(60),
  );
  expect(formats).toContain(`user-${user}-index-${index}`);
});
