import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { openNotes, startEngine } from '../../support/engine';
import { tempFolder, write } from '../../support/places';

const HABIT = 'Took the blue tablet with breakfast as usual.';
const FACT = 'The spare key is under the third flowerpot.';
const HOUSE = `# House\n\nThe gutters were cleared in spring.\n\n${FACT}\n\nThe window cleaner comes on the first Monday.`;

/** A folder, and a way to change it and see where a citation of one of its notes then leads. */
async function cited(files, note, quote) {
  const notes = await openNotes(files, { env: { FOOTNOTE_MODELS: tempFolder() } });
  const { folder } = notes;
  const start = files[note].indexOf(quote);
  const day = /\d{4}-\d\d-\d\d/.exec(note)?.[0];
  const citation = {
    path: note,
    start,
    quote,
    before: files[note].slice(0, start).slice(-40),
    date: day && { from: day },
  };
  await notes.close();
  // Each change is made while Footnote is closed, so that no test depends on how events are gathered.
  async function after(change, excluded) {
    change({
      write: (more) => write(folder, more),
      remove: (name) => fs.rmSync(path.join(folder, name), { recursive: true }),
      move(from, to) {
        fs.mkdirSync(path.dirname(path.join(folder, to)), { recursive: true });
        fs.renameSync(path.join(folder, from), path.join(folder, to));
      },
    });
    const { call, close } = startEngine(notes.env);
    await call('openFolder', { path: folder });
    if (excluded) await call('updateFolder', { folder, excluded });
    await call('index', { folder });
    const { text, span, ...located } = await call('locate', { folder, citation });
    await close();
    return { ...located, words: span && text.slice(span.start, span.end) };
  }
  return after;
}

test.each([1, 3])('a deleted daily note is not taken for one of %i others with the same line', async (count) => {
  const others = Array.from({ length: count }, (_, i) => [`2024-03-1${i}.md`, HABIT]);
  const after = await cited({ '2024-03-05.md': HABIT, ...Object.fromEntries(others) }, '2024-03-05.md', HABIT);
  expect(await after((disk) => disk.remove('2024-03-05.md'))).toEqual({ state: 'gone', path: '2024-03-05.md' });
});

test('nor for a daily note that is written as it goes', async () => {
  const after = await cited({ '2024-03-05.md': HABIT, 'a.md': 'Other.' }, '2024-03-05.md', HABIT);
  const located = await after((disk) => (disk.remove('2024-03-05.md'), disk.write({ '2024-03-06.md': HABIT })));
  expect(located).toEqual({ state: 'gone', path: '2024-03-05.md' });
});

test('a new note from the same template is no rename, and a twin is only mentioned', async () => {
  const form = `${HABIT}\nMood and energy, out of ten:\nThree things that went well today:`;
  const files = { 'monday.md': `${form}\nSwam at the lido.`, 'tuesday.md': `${form}\nPainted the gate.` };
  const after = await cited(files, 'monday.md', HABIT);
  const located = await after((disk) => (disk.remove('monday.md'), disk.write({ 'friday.md': `${form}\nBaked rye.` })));
  expect(located).toEqual({ state: 'gone', path: 'monday.md' });
  expect(await after((disk) => disk.remove('friday.md'))).toEqual({
    state: 'gone',
    path: 'monday.md',
    sameWordsIn: 'tuesday.md',
  });
});

test('follows a note through renames, edits and moves, past a new note of its old name, into an exclusion', async () => {
  const after = await cited({ 'house.md': HOUSE, 'copy.md': FACT }, 'house.md', FACT);
  const edited = HOUSE.replace('third', 'second');
  expect(await after((disk) => (disk.remove('house.md'), disk.write({ 'Our place.md': edited })))).toEqual({
    state: 'changed',
    path: 'Our place.md',
    words: 'The spare key is under the second flowerpot.',
  });
  const moved = await after((disk) => {
    disk.move('Our place.md', 'Private/Our place.md');
    disk.write({ 'Private/Our place.md': HOUSE, 'house.md': 'A new note about something else.' });
  });
  expect(moved).toEqual({ state: 'found', path: 'Private/Our place.md', words: FACT });
  expect(await after((disk) => disk.remove('house.md'), 'Private')).toEqual({
    state: 'excluded',
    path: 'Private/Our place.md',
  });
});

test('follows a folder of daily notes that are all alike, each to its own', async () => {
  const files = Object.fromEntries(Array.from({ length: 12 }, (_, i) => [`Days/2024-03-${10 + i}.md`, HABIT]));
  const after = await cited(files, 'Days/2024-03-15.md', HABIT);
  expect(await after((disk) => disk.move('Days', 'Old/Days'))).toEqual({
    state: 'found',
    path: 'Old/Days/2024-03-15.md',
    words: HABIT,
  });
});

test('a sentence that went to another note is shown there as the same words, not as a move', async () => {
  const after = await cited({ 'house.md': HOUSE, 'keys.md': '# Keys' }, 'house.md', FACT);
  const located = await after((disk) => disk.write({ 'house.md': HOUSE.replace(FACT, ''), 'keys.md': FACT }));
  expect(located).toEqual({ state: 'found', path: 'keys.md', sameWordsIn: 'keys.md', words: FACT });
});

test('a callout is the writer’s own on every line, and a quotation someone else’s in every sentence', async () => {
  const { ask } = await openNotes({
    'bike.md': '> [!tip] Remember\n> The shop is shut on Mondays.\n> My bicycle lock code is 4471.',
    'talk.md': 'From the talk:\n\n> I began late. My marathon record is three hours and nine minutes.',
  });
  const cites = async (question) => (await ask(question, { quotes: true })).sentences[0].citations[0];
  expect(await cites('What is my bicycle lock code?')).toMatchObject({ path: 'bike.md', borrowed: undefined });
  expect(await cites('What is my marathon record?')).toMatchObject({ path: 'talk.md', borrowed: true });
});
