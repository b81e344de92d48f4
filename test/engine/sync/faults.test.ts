import fs from 'node:fs';
import path from 'node:path';
import { watch } from 'chokidar';
import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { readNote } from '../../../electron/engine/sync/read-note';
import { scan } from '../../../electron/engine/sync/scan';
import { watchFolder } from '../../../electron/engine/sync/watch';
import { createParser } from '../../../electron/engine/notes/passages/parser';
import { openDatabase } from '../../../electron/engine/store/database';
import { openNoteIndex } from '../../../electron/engine/store/note-index';
import { toFootnoteError } from '../../../shared/errors';
import { spawnCli } from '../../support/cli';
import { pdfOf } from '../../support/documents';
import { openNotes, stateOf, testEnv } from '../../support/engine';
import { contents, dump, indexFileOf, query } from '../../support/index-file';
import { out, tempFolder, write } from '../../support/places';

const LIGHT = { settings: { optionalModels: false } };
const WATCHED = { ...LIGHT, mode: 'session' };
const numbered = (count, text) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`d${i % 7}/${i}.md`, text(i)]));
/** What the periodic scan does. */
const rescan = (notes) => notes.call('updateSettings', {}).then(notes.index);

test('a save through a temporary file and a half-written file end in the right index', async () => {
  const notes = await openNotes({ 'a.md': 'Old.' }, WATCHED);
  const at = (name) => path.join(notes.folder, name);
  write(notes.folder, { 'a.md.tmp': 'New.', 'b.md': Buffer.from('Größe').subarray(0, 3) });
  fs.renameSync(at('a.md.tmp'), at('a.md'));
  await expect.poll(() => Object.keys(contents(notes))).toContain('b.md');
  fs.appendFileSync(at('b.md'), Buffer.from('Größe').subarray(3));
  await expect.poll(() => contents(notes)).toEqual({ 'a.md': 'New.', 'b.md': 'Größe' });
});

test('so does a checkout that changes thousands of files', async () => {
  const notes = await openNotes(
    numbered(2000, () => 'Before.'),
    WATCHED,
  );
  write(
    notes.folder,
    numbered(2000, () => 'After.'),
  );
  await expect
    .poll(() => query(notes, 'SELECT text, count(*) AS n FROM note_texts GROUP BY text'), { interval: 500 })
    .toEqual([{ text: 'After.', n: 2000 }]);
});

test('a touch, a move and a rename that keeps the title embed nothing', async () => {
  const notes = await openNotes({ 'a.md': 'One.', 'b.md': 'Two.', 'c.md': '# Title\n\nThree.' }, LIGHT);
  const at = (name) => path.join(notes.folder, name);
  fs.utimesSync(at('a.md'), new Date(), new Date());
  fs.mkdirSync(at('sub'));
  fs.renameSync(at('b.md'), at('sub/b.md'));
  fs.renameSync(at('c.md'), at('other.md'));
  expect(await rescan(notes)).toMatchObject({ notes: 3, embedded: notes.report.embedded });
});

test.each([
  ['lost events', { rescanMs: 50, blindRescanMs: Infinity }, []],
  ['exhausted watches', { rescanMs: Infinity, blindRescanMs: 50 }, ['ENOSPC']],
])('%s are made up for by scans', async (_, times, errors) => {
  const hints = [];
  let chokidar;
  const watcher = watchFolder(
    tempFolder(),
    (paths) => hints.push(paths),
    { checkMs: 10, ...times },
    (...args) => (chokidar = watch(...args)),
  );
  onTestFinished(() => watcher.close());
  await expect.poll(() => chokidar).toBeDefined();
  for (const code of errors) chokidar.emit('error', Object.assign(new Error('No more watches'), { code }));
  await expect.poll(() => hints.slice(0, 3)).toEqual([[''], [''], ['']]);
});

test('after random edits, renames, deletions and dropped events, the index equals a fresh one', async () => {
  const name = fc.constantFrom('a.md', 'b.txt', 'x/a.md', 'x/y/c.md', 'x/2024-01-02.md', 'z/d.csv');
  const text = fc
    .array(fc.constantFrom('# Head\n\n', 'Some words. ', '#tag ', '\n\n', '- item\n', 'a,b\n'), { maxLength: 6 })
    .map((parts) => parts.join(''));
  const step = fc.oneof(
    fc.tuple(fc.constant('write'), name, text),
    fc.tuple(fc.constant('move'), name, name),
    fc.tuple(fc.constant('move'), fc.constantFrom('x', 'z'), fc.constantFrom('x', 'z')),
    fc.tuple(fc.constant('remove'), fc.oneof(name, fc.constant('x'))),
    fc.tuple(fc.constant('write'), fc.constant('.footnoteignore'), fc.constantFrom('', 'y/', '*.txt')),
    fc.tuple(fc.constant('ask')),
  );
  // One index gets the watcher's events. The other gets none.
  const watched = await openNotes({}, WATCHED);
  const { folder } = watched;
  const deaf = await openNotes(folder, LIGHT);
  const at = (relative) => path.join(folder, relative);
  const actions = {
    write: (file, content) => write(folder, { [file]: content }),
    remove: (file) => fs.rmSync(at(file), { recursive: true, force: true }),
    ask: () => deaf.search('words'),
    move(from, to) {
      if (from === to || !fs.existsSync(at(from))) return;
      actions.remove(to);
      fs.mkdirSync(path.dirname(at(to)), { recursive: true });
      fs.renameSync(at(from), at(to));
    },
  };
  const property = fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 14 }), async (steps) => {
    for (const [action, ...args] of steps) await actions[action](...args);
    const fresh = await openNotes(folder, LIGHT);
    await rescan(deaf);
    expect(dump(deaf)).toEqual(dump(fresh));
    await expect.poll(() => dump(watched)).toEqual(dump(fresh));
    await fresh.close();
  });
  await fc.assert(property, { seed: 3, numRuns: 10, endOnFailure: true });
});

test('an unplugged folder and its empty mount point keep the index, and the folder is watched again', async () => {
  const folder = path.join(tempFolder({ 'notes/a.md': 'One.' }), 'notes');
  const notes = await openNotes(folder, WATCHED);
  const isOffline = (reason) => ({ notes: 1, activity: { kind: 'offline', reason: expect.stringContaining(reason) } });
  fs.renameSync(folder, `${folder}-away`);
  await expect.poll(async () => (await stateOf(notes)).folders[0]).toMatchObject(isOffline('cannot be opened'));
  fs.mkdirSync(folder);
  await expect.poll(async () => (await stateOf(notes)).folders[0]).toMatchObject(isOffline('unplugged'));
  expect(await notes.search('one')).toHaveLength(1);
  fs.renameSync(`${folder}-away`, folder);
  await expect.poll(async () => (await stateOf(notes)).folders[0].activity.kind).toBe('idle');
  expect((await notes.index()).embedded).toBe(1);
  fs.rmSync(path.join(folder, 'a.md'));
  await expect.poll(() => contents(notes)).toEqual({});
});

test('an evicted file is listed, and read when it comes back', async () => {
  const notes = await openNotes({ '.a.md.icloud': 'x' }, LIGHT);
  expect(notes.report.problems).toEqual([{ path: 'a.md', reason: expect.stringContaining('iCloud') }]);
  write(notes.folder, { 'a.md': 'Back.' });
  expect(await rescan(notes)).toMatchObject({ notes: 1, problems: [] });
});

test('a file that cannot be read is listed, and tried again without changing', async () => {
  const notes = await openNotes({ 'a.md': 'Here.' }, LIGHT);
  const [file] = await scan(notes.folder, '', { isIgnored: () => false, followLinks: false });
  const [index, parser] = [openNoteIndex(notes.env.FOOTNOTE_DATA, notes.folder), createParser(out)];
  // Permissions do not stop root, but reading a folder as a file fails for anyone.
  const job = {
    folder: tempFolder({ 'a.md/x': '' }),
    index,
    parser,
    options: {},
    signal: new AbortController().signal,
  };
  const [{ recipe }] = query(notes, 'SELECT recipe FROM notes');
  index.write(await readNote(job, { file, recipe }));
  index.close();
  await parser.stop();
  expect(await notes.call('listProblems', { folder: notes.folder })).toEqual([
    { path: 'a.md', reason: expect.stringContaining('tried again') },
  ]);
  expect(await rescan(notes)).toMatchObject({ notes: 1, problems: [] });
});

test('a kill in mid-index loses nothing that was stored, and the next run finishes', async () => {
  const folder = tempFolder(numbered(400, (i) => `Entry ${i} is about the number ${i * 7}.`));
  const env = await testEnv();
  const child = spawnCli(['index', folder], env);
  const stored = () => query({ env, folder }, 'SELECT count(*) AS n FROM vectors')[0].n;
  await expect.poll(stored, { interval: 20 }).toBeGreaterThan(0);
  await new Promise((resolve) => child.on('close', resolve).kill('SIGKILL'));
  const before = stored();
  expect((await openNotes(folder, { env })).report).toMatchObject({ passages: 400, embedded: 400 - before });
});

test.each([
  ['header', 0],
  ['pages', 8192],
])('an index with damaged %s is set aside and rebuilt, and chats are untouched', async (_, from) => {
  const first = await openNotes({ 'a.md': 'The key is under the pot.' }, LIGHT);
  const { folder, env } = first;
  await first.call('send', { folder, chatId: 'c', turnId: 't', question: 'Where is the key?' });
  await first.close();
  const file = indexFileOf(first);
  fs.writeFileSync(file, fs.readFileSync(file).fill(0x55, from));
  const second = await openNotes(folder, { env });
  expect(await second.search('key')).toMatchObject([{ path: 'a.md' }]);
  expect(fs.existsSync(file.replace('.sqlite', '.damaged'))).toBe(true);
  expect(await second.call('readChat', { chatId: 'c' })).toMatchObject([{ answer: { status: 'answered' } }]);
});

test('a full database is reported as a full disk', () => {
  const db = openDatabase(path.join(tempFolder(), 'a.sqlite'), ['CREATE TABLE t (x)'], 'NORMAL');
  onTestFinished(() => db.close());
  const fill = async () => db.exec('PRAGMA max_page_count = 3; INSERT INTO t VALUES (zeroblob(100000))');
  return expect(fill().catch(toFootnoteError)).resolves.toMatchObject({
    message: expect.stringContaining('disk is full'),
  });
});

test('a file that was being read at three crashes is listed and skipped, until it changes', async () => {
  const folder = tempFolder({ 'a.pdf': pdfOf([[[50, 50, 'One.']]]), 'b.md': 'Two.' });
  const env = await testEnv();
  const { size, mtimeMs, ctimeMs } = fs.statSync(path.join(folder, 'a.pdf'));
  const index = openNoteIndex(env.FOOTNOTE_DATA, folder);
  for (let crash = 0; crash < 3; crash++)
    index.upkeep.beginReading({ path: 'a.pdf', stamp: `${size}:${mtimeMs}:${ctimeMs}` });
  index.close();
  const notes = await openNotes(folder, { ...LIGHT, env });
  expect(notes.report).toMatchObject({
    notes: 1,
    problems: [{ path: 'a.pdf', reason: expect.stringContaining('3 times') }],
  });
  write(folder, { 'a.pdf': pdfOf([[], [[50, 50, 'Three.']]]) });
  await rescan(notes);
  expect((await notes.ask('three', { quotes: true })).sentences[0].citations).toMatchObject([
    { path: 'a.pdf', page: 2 },
  ]);
});

test('a parser that makes no progress is ended with the reason', async () => {
  const folder = tempFolder({ 'a.md': 'Words. '.repeat(1_000_000) });
  const parser = createParser(out, 0);
  onTestFinished(() => parser.stop());
  await expect(
    parser.call('parse', { folder, path: 'a.md', options: { passageSize: 500, passageOverlap: 0 } }),
  ).rejects.toThrow('no progress');
});
