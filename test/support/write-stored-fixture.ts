// Saves what today's Footnote stores, for every later release to open. Run it once for each new format.
// Usage: npm run script -- test/support/write-stored-fixture.ts
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { storedFormatOf } from '../../electron/engine/store/database';
import { configFrom } from '../../electron/engine/base/config';
import { createEngine } from '../../electron/engine/create-engine';
import { modelsFolder } from './fetch-models';
import { indexFileOf } from './index-file';

const stored = path.join(import.meta.dirname, '../fixtures/stored');
// An address that is no address, so that no server is asked and the answers are quotes.
const env = {
  FOOTNOTE_DATA: fs.mkdtempSync(path.join(os.tmpdir(), 'footnote-')),
  FOOTNOTE_MODELS: modelsFolder,
  OLLAMA_HOST: 'no server',
};
const { call, close } = createEngine(configFrom(env, path.join(import.meta.dirname, '../../out'), 'session'));
const settings = { chatModel: 'qwen2.5:3b', promptBudget: 1500, optionalModels: false };
await call('updateSettings', settings);
const folder = await call('openFolder', { path: path.join(stored, 'notes') });
await call('index', { folder });
for (const question of ['What is the shed padlock code?', 'Who painted the Mona Lisa?']) {
  await call('send', { folder, chatId: 'chat', turnId: question, question });
}
// A second version that is not the one on show, drafts, a deleted chat and a dismissed notice.
const edited = { chatId: 'chat', turnId: 'What is the shed padlock code?' };
const within = await call('findPaths', { folder, text: '.md' });
await call('send', { folder, ...edited, question: 'What opens the shed padlock?', within });
const laterVersion = (await call('readChat', { chatId: 'chat' }))[0];
await call('showVersion', { ...edited, version: 1 });
await call('saveDraft', { folder, chatId: 'chat', question: 'And the', within });
await call('saveDraft', { folder, chatId: 'new', question: 'Where is' });
await call('send', { folder, chatId: 'deleted', turnId: 'turn', question: 'Where is the shed?' });
await call('deleteChat', { chatId: 'deleted' });
await call('dismissNotice', { notice: 'Ollama is not answering.' });
const expected = {
  settings,
  chats: await call('listChats', { folder }),
  turns: await call('readChat', { chatId: 'chat' }),
  laterVersion,
  drafts: await call('listDrafts', { folder }),
  deletedChats: await call('listDeletedChats', { folder }),
  dismissedNotices: await call('listDismissedNotices', {}),
};
await close();

const [user, index] = [path.join(env.FOOTNOTE_DATA, 'footnote.sqlite'), indexFileOf({ env, folder })].map(
  (file) => new Sqlite(file),
);
const target = path.join(stored, `user-${storedFormatOf(user)}-index-${storedFormatOf(index)}`);
fs.mkdirSync(target);
user.exec("UPDATE folders SET path = '/notes'; UPDATE chats SET folder = '/notes'");
for (const [name, db] of Object.entries({ user, index })) {
  db.prepare('VACUUM INTO ?').run(path.join(target, `${name}.sqlite`));
  db.close();
}
fs.writeFileSync(path.join(target, 'expected.json'), `${JSON.stringify(expected, null, 2)}\n`);
fs.rmSync(env.FOOTNOTE_DATA, { recursive: true });
