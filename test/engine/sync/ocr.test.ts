import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { createThread } from '../../../electron/engine/base/thread';
import { runCli, spawnCli } from '../../support/cli';
import { pdfOf } from '../../support/documents';
import { openNotes, stateOf, testEnv } from '../../support/engine';
import { modelsFolder } from '../../support/fetch-models';
import { listen } from '../../support/http';
import { contents, indexFileOf } from '../../support/index-file';
import { foliage, pictureOf } from '../../support/pictures';
import { out, root, tempFolder, write } from '../../support/places';

const KEY = 'The spare key is under the blue flowerpot.';
const METER = 'The water meter is behind the cellar door.';
const settings = { optionalModels: false };
const cacheOf = (notes) => indexFileOf(notes).replace(/sqlite$/, 'ocr');

function inCache(notes, sql) {
  const db = new Sqlite(cacheOf(notes), { fileMustExist: true });
  try {
    const statement = db.prepare(sql);
    return statement.reader ? statement.pluck().get() : statement.run();
  } finally {
    db.close();
  }
}

/** Changes what OCR is known to have read on the first page. If that were read again, the true word would be back. */
const forge = (notes, from, to) =>
  inCache(notes, `UPDATE pages SET paragraphs = replace(paragraphs, '${from}', '${to}') WHERE page = 1`);

test('pictures are read whichever way they lie, and those without text are listed', async () => {
  const lines = [KEY, METER];
  const files = {
    'plain.png': pictureOf(lines).png,
    'named wrongly.JPG': pictureOf(lines).png,
    'dark.png': pictureOf(lines, { ink: '#eee', paper: '#222' }).png,
    'shadow.jpg': pictureOf(lines, { hasShadow: true }).jpeg,
    ...Object.fromEntries(
      [1, 2, 3].map((quarters) => [`turned ${quarters}.jpeg`, pictureOf(lines, { quarters }).jpeg]),
    ),
  };
  const huge = Buffer.from(files['plain.png']).fill(Buffer.from('00010000', 'hex'), 16, 24);
  const others = {
    'hedge.jpg': foliage().jpeg,
    'cut.png': files['plain.png'].subarray(0, 200),
    'huge.png': huge,
    'blank.pdf': pdfOf([[]]),
  };
  const notes = await openNotes({ ...files, ...others }, { settings });

  const read = Object.entries(contents(notes)).map(([name, text]) => [name, text.replace(/\s+/g, ' ').trim()]);
  expect(Object.fromEntries(read)).toEqual(
    Object.fromEntries(Object.keys(files).map((name) => [name, lines.join(' ')])),
  );
  expect(notes.report.skipped).toEqual([
    { path: 'hedge.jpg', kind: 'picture without text', reason: 'OCR found no text in it.' },
  ]);
  expect(notes.report.problems).toEqual([
    { path: 'blank.pdf', reason: expect.stringContaining('OCR found none') },
    { path: 'cut.png', reason: expect.stringContaining('damaged') },
    { path: 'huge.png', reason: expect.stringContaining('limit of 110 megapixels') },
  ]);

  // A quarter turn clockwise puts the first word at the top right.
  const [{ box }] = await notes.call('readScan', { folder: notes.folder, path: 'turned 1.jpeg', page: 1 });
  expect([box[0], box[1]]).toEqual([expect.closeTo(0.58, 1), expect.closeTo(0.05, 1)]);
});

test('a PDF gets the words of its scans beside its typed ones, and each only once', async () => {
  const receipt = pictureOf(['Wood glue\t4.99', 'Brass hinges\t12.40', 'Masking tape\t2.15', 'Sandpaper\t3.20']);
  // An earlier OCR has laid its words over this scan, where they are seen only if they are misread.
  const layer = [30, 748, METER.replaceAll(' ', '  ').padEnd(140, '.')];
  const pdf = pdfOf([
    [[50, 50, 'A typed cover.']],
    [[50, 50, 'A typed title.'], pictureOf([KEY])],
    [receipt],
    [pictureOf([METER]), layer, [30, 753, layer[2]]],
  ]);
  const notes = await openNotes({ 'Flat.pdf': pdf }, { settings });
  const text = contents(notes)['Flat.pdf'];
  expect(text).toContain(`A typed cover.\n\nA typed title.\n\n${KEY}`);
  expect(text).toContain('Brass hinges 12.40');
  expect(text.match(/cellar/g)).toHaveLength(2);
  expect((await notes.search('spare key'))[0]).toMatchObject({ page: 2, ocr: true, text: KEY });
  expect((await notes.search('typed title'))[0]).toMatchObject({ page: 2, ocr: undefined });
});

test('the same bytes are not read again after a rebuild, a move, a copy or the loss of the index', async () => {
  const notes = await openNotes({ 'a.png': pictureOf([KEY]).png }, { settings });
  const { folder } = notes;
  const [{ start, text: quote }] = await notes.search('spare key');
  forge(notes, 'blue', 'green');
  const forged = `${KEY.replace('blue', 'green')}\n\n`;

  await notes.call('rebuildIndex', { folder });
  await notes.index();
  expect(contents(notes)).toEqual({ 'a.png': forged });

  fs.renameSync(path.join(folder, 'a.png'), path.join(folder, 'b.png'));
  await notes.call('updateFolder', { folder });
  await notes.index();
  const citation = { path: 'a.png', quote: quote.replace('blue', 'green'), start, before: '' };
  expect(await notes.call('locate', { folder, citation })).toMatchObject({ state: 'found', path: 'b.png', ocr: true });

  await notes.close();
  fs.copyFileSync(path.join(folder, 'b.png'), path.join(folder, 'c.png'));
  fs.rmSync(indexFileOf(notes));
  expect(contents(await openNotes(folder, { env: notes.env }))).toEqual({ 'b.png': forged, 'c.png': forged });
});

test('after a kill it goes on from the page that it had reached', async () => {
  const pages = Array.from({ length: 8 }, () => [pictureOf([KEY, METER, KEY.toUpperCase(), METER.toUpperCase()])]);
  const notes = { env: await testEnv(), folder: tempFolder({ 'long.pdf': pdfOf(pages) }) };
  const child = spawnCli(['index', notes.folder], notes.env);
  await expect.poll(() => inCache(notes, 'SELECT count(*) FROM pages'), { interval: 20 }).toBeGreaterThan(0);
  child.kill('SIGKILL');
  await once(child, 'close');
  forge(notes, 'blue', 'green');

  const { stdout } = await runCli(['index', notes.folder, '--json'], notes.env);
  expect(JSON.parse(stdout)).toMatchObject({ notes: 1, problems: [], skipped: [] });
  expect(contents(notes)['long.pdf'].match(/blue|green/g)).toEqual(['green', ...Array(7).fill('blue')]);
});

test('an edited picture is read again, and an excluded or deleted one leaves no words behind', async () => {
  const notes = await openNotes(
    { 'a.png': pictureOf([KEY]).png, 'b.png': pictureOf([KEY, 'Ask the lighthouse keeper.']).png },
    { settings },
  );
  const { folder } = notes;
  const stored = () => ['', '-wal'].map((ending) => fs.readFileSync(cacheOf(notes) + ending, 'latin1')).join();
  write(folder, { 'a.png': pictureOf([METER]).png });
  expect(stored()).toContain('lighthouse');
  await notes.call('updateFolder', { folder, excluded: 'b.png' });
  await notes.index();
  expect(contents(notes)).toEqual({ 'a.png': `${METER}\n\n` });
  expect(stored()).not.toContain('lighthouse');

  fs.rmSync(path.join(folder, 'a.png'));
  await notes.call('updateFolder', { folder });
  await notes.index();
  expect(stored()).not.toContain('cellar');
});

test('it does nothing while it is off or the folder is paused, and a search says what is still unread', async () => {
  const notes = await openNotes(
    { 'a.png': pictureOf([KEY]).png },
    { mode: 'session', settings: { ...settings, ocr: false } },
  );
  const { folder } = notes;
  expect(notes.report).toMatchObject({ notes: 0, skipped: [{ path: 'a.png', kind: 'not read by OCR' }], notices: [] });
  await notes.call('updateFolder', { folder, paused: true });
  await notes.call('updateSettings', { ocr: true });
  expect((await notes.index()).notes).toBe(0);
  expect(fs.existsSync(cacheOf(notes))).toBe(false);

  await notes.call('updateFolder', { folder, paused: false });
  const hurried = await notes.call('index', { folder, ocrPatienceMs: 0 });
  expect(hurried.notices).toEqual([expect.stringContaining('OCR had not read 1 file yet')]);
  expect((await stateOf(notes)).folders[0].ocr).toMatchObject({ total: 1 });
  expect(await notes.index()).toMatchObject({ notes: 1, skipped: [], notices: [] });
});

test('it stands still while a question is under way', async () => {
  const thread = createThread(path.join(out, 'ocr-worker.cjs'));
  onTestFinished(() => thread.stop());
  const busy = new Int32Array(new SharedArrayBuffer(4));
  await thread.call('open', { folder: tempFolder({ 'a.png': pictureOf([KEY]).png }), path: 'a.png' });
  let reports = 0;
  let isDone = false;
  Atomics.store(busy, 0, 1);
  const reading = thread
    .call('read', { page: 1, languageFiles: [], busy }, { onProgress: () => reports++ })
    .finally(() => (isDone = true));
  // It reports once a second that it is waiting.
  await expect.poll(() => reports).toBeGreaterThan(3);
  expect(isDone).toBe(false);
  Atomics.store(busy, 0, 0);
  expect((await reading).flat(2)).toHaveLength(KEY.split(' ').length);
});

test('another language is fetched and checked, and English goes on without one that cannot be had', async () => {
  const german = 'Der Schlüssel für die Tür liegt im Gemüsekorb.';
  const file = '@tesseract.js-data/deu@1.0.0/4.0.0_best_int/deu.traineddata.gz';
  const bytes = fs.readFileSync(path.join(root, 'node_modules', file.replace('@1.0.0', '')));
  const host = await listen((request, response) => response.end(request.url === `/${file}` ? bytes : 'A sign-in page'));
  const models = tempFolder();
  fs.symlinkSync(path.join(modelsFolder, 'Xenova'), path.join(models, 'Xenova'), 'junction');
  const env = { FOOTNOTE_OCR_ENDPOINT: host, FOOTNOTE_MODELS: models };
  const notes = await openNotes(
    { 'a.png': pictureOf([german]).png },
    { env, settings: { ...settings, ocrLanguages: 'fra' } },
  );
  expect(contents(notes)['a.png']).toMatch(/^Der Schl[^ü]/);
  expect(notes.report.notices).toContainEqual(expect.stringMatching(/OCR for French .*checksum/));

  await notes.call('updateSettings', { ocrLanguages: 'deu' });
  await notes.index();
  expect(contents(notes)['a.png'].trim()).toBe(german);
  await expect(notes.call('updateSettings', { ocrLanguages: '../x' })).rejects.toThrow('language');
});
