import fs from 'node:fs';
import path from 'node:path';
import { AutoTokenizer } from '@huggingface/transformers';
import { expect, test, vi } from 'vitest';
import { embeddedText } from '../../../electron/engine/notes/passages/passage';
import { openNotes, startEngine, stateOf } from '../../support/engine';
import { modelsFolder } from '../../support/fetch-models';
import { listen } from '../../support/http';
import { contents, query } from '../../support/index-file';
import { tempFolder, write } from '../../support/places';

const CAR =
  '# Car\n\n## Tyres\n\nWinter tyres are in the shed.\n\n## Oil\n\nIt takes 5W-30.\n\n## Tax\n\nDue in May.\n';

test('follows edits, additions, renames and deletions', async () => {
  const notes = await openNotes({ 'a.md': 'One.' }, { mode: 'session' });
  const at = (name) => path.join(notes.folder, name);
  write(notes.folder, { 'a.md': 'Two.', 'sub/b.txt': 'Three.' });
  await expect.poll(() => contents(notes)).toEqual({ 'a.md': 'Two.', 'sub/b.txt': 'Three.' });
  fs.renameSync(at('sub'), at('moved'));
  await expect.poll(() => contents(notes)).toEqual({ 'a.md': 'Two.', 'moved/b.txt': 'Three.' });
  fs.rmSync(at('a.md'));
  await expect.poll(() => contents(notes)).toEqual({ 'moved/b.txt': 'Three.' });
});

test('catches up on changes made while closed, embedding only what changed', async () => {
  const first = await openNotes({ 'car.md': CAR, 'old.md': 'Gone soon.', 'same.md': '# Same\n\nStays.' });
  const { folder, env } = first;
  expect(first.report).toMatchObject({ notes: 3, passages: 5, embedded: 5 });
  await first.close();
  write(folder, { 'car.md': CAR.replace('5W-30', '0W-20') });
  fs.rmSync(path.join(folder, 'old.md'));
  fs.renameSync(path.join(folder, 'same.md'), path.join(folder, 'renamed.md'));
  const second = await openNotes(folder, { env });
  expect(second.report).toMatchObject({ notes: 2, passages: 4, embedded: 1 });
  expect((await second.search('which oil'))[0].text).toContain('0W-20');
  expect(query(second, "SELECT value FROM meta WHERE key = 'embedder'")[0].value).toContain('all-MiniLM-L6-v2');
});

test('never gives a stale hit, even if no event came', async () => {
  const notes = await openNotes({ 'car.md': CAR, 'oil.md': 'Olive oil is in the larder.' });
  write(notes.folder, { 'car.md': CAR.replace('5W-30', '0W-20') });
  fs.rmSync(path.join(notes.folder, 'oil.md'));
  const found = (await notes.search('oil')).map(({ text }) => text).join();
  expect(found).not.toMatch(/5W-30|larder/);
  await expect.poll(async () => (await notes.search('oil'))[0].text).toContain('0W-20');
});

test('remembers its folders', async () => {
  const { folder, env, close } = await openNotes({ 'a.md': 'One.' }, { mode: 'session' });
  await close();
  expect((await stateOf(startEngine(env, 'session'))).folders).toMatchObject([{ folder, notes: 1 }]);
});

test('cuts again when the passage size changes', async () => {
  const notes = await openNotes({ 'a.txt': 'This sentence has about forty characters. '.repeat(8) });
  expect(notes.report.passages).toBe(1);
  await notes.call('updateSettings', { passageSize: 100, passageOverlap: 0 });
  expect((await notes.index()).passages).toBe(4);
});

test('no passage overflows the embedder, however dense its text', async () => {
  const dense = `${'1,2;3|4 '.repeat(200)}needle`;
  const notes = await openNotes(
    {
      'dense.txt': dense,
      [`${'한국어'.repeat(20)}.md`]: 'Проверка длины текста. '.repeat(40),
    },
    { settings: { embedder: 'all-MiniLM-L6-v2' } },
  );
  const tokenizer = await AutoTokenizer.from_pretrained(path.join(modelsFolder, 'Xenova/all-MiniLM-L6-v2'));
  const passages = query(notes, 'SELECT context, text FROM passages');
  expect(Math.max(...passages.map((passage) => tokenizer.encode(embeddedText(passage)).length))).toBeLessThanOrEqual(
    256,
  );
  const [hit] = await notes.search('needle');
  expect(dense.slice(hit.start, hit.end)).toBe(hit.text);
  expect(hit.end).toBe(dense.length);
});

test('without its model it searches by keywords and says why, then embeds once the model comes', async () => {
  let isUp = false;
  const hub = await listen(({ url }, response) => {
    const file = path.join(modelsFolder, url.replace(/\/resolve\/\w+/, ''));
    if (isUp && fs.existsSync(file)) fs.createReadStream(file).pipe(response);
    else response.writeHead(503).end();
  });
  const notes = await openNotes({ 'car.md': CAR }, { env: { FOOTNOTE_MODELS: tempFolder(), HF_ENDPOINT: hub } });
  expect(notes.report).toMatchObject({ embedded: 0, notices: [expect.stringMatching(/keywords only.*status 503/)] });
  expect((await notes.ask('where are the winter tyres?', { quotes: true })).text).toContain('in the shed');
  isUp = true;
  await notes.call('retryModels', {});
  expect(await notes.index()).toMatchObject({ embedded: 3, notices: [] });
});

test('reads only notes of folders that were opened', async () => {
  const parent = tempFolder({ 'notes/a.md': 'One.', 'secret.md': 'Two.' });
  const { call, folder } = await openNotes(path.join(parent, 'notes'));
  await expect(call('readNote', { folder, path: '../secret.md' })).rejects.toThrow('not a note in this folder');
  await expect(call('readNote', { folder: parent, path: 'secret.md' })).rejects.toThrow('not one of your folders');
  await expect(call('readNote', { folder, path: 5 })).rejects.toMatchObject({ code: 'bad-request' });
  await expect(call('constructor', {})).rejects.toThrow('no method');
});

test('a folder whose index cannot be deleted is not forgotten', async () => {
  const notes = await openNotes({ 'a.md': 'The key is under the pot.' }, { mode: 'session' });
  const forget = () => notes.call('forgetFolder', { folder: notes.folder, deleteChats: true });
  await notes.call('send', { folder: notes.folder, chatId: 'c', turnId: 't', question: 'Where is the key?' });
  // As Windows does while another process has the file open.
  const refusal = vi.spyOn(fs, 'rmSync').mockImplementationOnce(() => {
    throw Object.assign(new Error('resource busy'), { code: 'EBUSY' });
  });
  await expect(forget().finally(() => refusal.mockRestore())).rejects.toThrow(/another program is using it.*MCP/);
  expect(await notes.search('key')).toMatchObject([{ path: 'a.md' }]);
  expect(await notes.call('listChats', { folder: notes.folder })).toHaveLength(1);
  await forget();
  expect((await stateOf(notes)).folders).toEqual([]);
});
