import fs from 'node:fs';
import path from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { openNotes } from '../../support/engine';
import { sampleNotes, tempFolder } from '../../support/places';

const now = Date.parse('2026-06-10T12:00');
const ENGLISH_ONLY = { settings: { optionalModels: false } };

/** Checks every case, so that one failure shows them all. */
async function expectFirst({ search }, cases, more) {
  const found = {};
  for (const question of Object.keys(cases)) found[question] = (await search(question, { now, ...more }))[0]?.path;
  expect(found).toEqual(cases);
}

test('exact tokens are told from their look-alikes', async () => {
  const notes = await openNotes({
    'a.md': 'We pinned v3.1.12 in lib/start.py. Mail desk@example.org on E_DISK_12. The bill was 1,250.',
    'b.md': 'We pinned v3.12.1 in start/lib.py. Mail example@desk.org on E_DISK_21. The bill was 1,520.',
    'c.md': 'The F# book is on the shelf.',
    'd.md': 'The C++ book is on the shelf.',
    'e.md': 'The C book is on the shelf.',
    'f.md': 'A red fox and a lazy dog.',
    'g.md': 'A red dog and a lazy fox, in the fields by the farm.',
  });
  await expectFirst(notes, {
    'v3.1.12': 'a.md',
    '3.12.1': 'b.md',
    'lib/start.py': 'a.md',
    'example@desk.org': 'b.md',
    E_DISK_21: 'b.md',
    1250: 'a.md',
    'F# book': 'c.md',
    'c++ book': 'd.md',
    '"lazy fox"': 'g.md',
  });
});

test('names, titles, aliases, tags and one-line notes are found, in any case or Unicode form', async () => {
  const notes = await openNotes({
    '🦉.md': 'Adeyemi: 555-0199',
    'x y.md': 'Crème fraîche from the STRASSE shop.',
    'x-y.md': 'Dinner at Malmo\u0308 harbour.',
    '10% [old] #2?.MD': 'The toast is about the canoe.',
    'Freezer guarantee.md': '# Paperwork\n\nEnds in 2029.',
    'one/todo.md': '---\naliases: [Nan]\n---\nLikes marzipan.',
    'two/todo.md': 'Sand the floor. #renovation',
  });
  await expectFirst(notes, {
    adeyemi: '🦉.md',
    'creme fraiche': 'x y.md',
    straße: 'x y.md',
    Malmö: 'x-y.md',
    ＣＡＮＯＥ: '10% [old] #2?.MD',
    'freezer guarantee': 'Freezer guarantee.md',
    'what does Nan like?': 'one/todo.md',
    renovation: 'two/todo.md',
  });
});

test('other scripts and inflected words are found with no multilingual model', async () => {
  const files = {
    'zh.md': '周五去上海看猫，记得带护照。',
    'ja.md': '大阪でラーメンを食べました。',
    'ko.md': '내일 서울에서 회의가 있습니다.',
    'th.md': 'พรุ่งนี้ไปเชียงใหม่กับครอบครัว',
    'ru.md': 'Положил документы в ящик с квитанциями.',
    'ar.md': 'وضعت الكتاب في المكتبة',
  };
  await expectFirst(await openNotes(files, ENGLISH_ONLY), {
    上海: 'zh.md',
    猫: 'zh.md',
    ラーメン: 'ja.md',
    서울: 'ko.md',
    เชียงใหม่: 'th.md',
    квитанция: 'ru.md',
    مكتبة: 'ar.md',
  });
});

test('no query text causes an error', async () => {
  const { search } = await openNotes(sampleNotes, ENGLISH_ONLY);
  const piece = fc.oneof(
    fc.constantFrom(
      '"',
      '*',
      '(',
      'NEAR',
      ' OR ',
      '\0',
      '\ud800',
      'tag:',
      'after:',
      'before:9999',
      'path:"',
      '31 February',
      '999 years ago',
      'since ',
      '0000-00-00',
      '^',
      ' ',
    ),
    fc.string({ unit: 'binary' }),
  );
  const property = fc.asyncProperty(fc.array(piece), async (pieces) => {
    for (const { score } of await search(pieces.join(''))) expect(score).not.toBeNaN();
  });
  await fc.assert(property, { seed: 2, numRuns: 150 });
});

test('dates pick the day, and a misread one hides nothing', async () => {
  const files = {
    'loans.md': 'May lent me her ladder and a drill.',
    'visa.md': 'The visa interview is in May, at the consulate.',
    'plans.md': 'The plumber comes on 8 June.',
    'log.md':
      '## 2025-09-02\n\nChose the blue tiles.\n\n## 2025-10-02\n\nWhat did we choose in September? I forget what we chose.',
  };
  ['swift', 'toad', 'mole', 'crow'].forEach(
    (animal, i) => (files[`days/2026-06-0${6 + i}.md`] = `Cycled to town and saw a ${animal}.`),
  );
  for (let day = 10; day < 30; day++) files[`days/2026-05-${day}.md`] = `Swam ${day} lengths.`;
  const notes = await openNotes(files);
  await expectFirst(notes, {
    'what did I see yesterday?': 'days/2026-06-09.md',
    'my ride two days ago': 'days/2026-06-08.md',
    'what happened on June 6th?': 'days/2026-06-06.md',
    'what did I do on 12 May?': 'days/2026-05-12.md',
    'who comes on June 8th, the plumber?': 'plans.md',
    'what did May lend me?': 'loans.md',
    'where is my visa interview in May?': 'visa.md',
  });
  expect((await notes.search('what did we choose on 2 September?', { now }))[0].text).toContain('blue tiles');
  expect(await notes.ask('what did I do last week?', { now, quotes: true })).toMatchObject({
    status: 'answered',
    range: { from: '2026-06-01', to: '2026-06-07' },
  });
});

test('a modification time is a date, unless the folder was copied then', async () => {
  const folder = tempFolder(
    Object.fromEntries(['a', 'b', 'c', 'd', 'e'].map((name) => [`${name}.md`, `Note ${name}.`])),
  );
  const touch = (names, time) =>
    names.forEach((name) => fs.utimesSync(path.join(folder, `${name}.md`), new Date(time), new Date(time)));
  touch(['a', 'b', 'c', 'd'], '2026-06-09T08:00');
  touch(['e'], '2026-06-09T20:00');
  const { search } = await openNotes(folder, ENGLISH_ONLY);
  expect((await search('after:2026-06-08')).map((hit) => hit.path)).toEqual(['e.md']);
});

test('filters and chosen notes limit the search', async () => {
  const { search } = await openNotes(
    {
      'work/2025-01-05.md': 'Budget meeting. #money/tax',
      'work/2026-01-05.md': '---\ntags: [Money]\n---\nBudget review.',
      'My home/budget.md': 'Budget for the roof, in `#money` terms.',
    },
    ENGLISH_ONLY,
  );
  const paths = async (question, more) =>
    [...new Set((await search(question, more)).map((hit) => hit.path))].sort((a, b) => a.localeCompare(b));
  expect(await paths('budget tag:money')).toEqual(['work/2025-01-05.md', 'work/2026-01-05.md']);
  expect(await paths('tag:#money/tax')).toEqual(['work/2025-01-05.md']);
  expect(await paths('budget path:"my HOME"')).toEqual(['My home/budget.md']);
  expect(await paths('budget after:2025-01-05 path:work')).toEqual(['work/2026-01-05.md']);
  expect(await paths('budget before:2026 tag:money')).toEqual(['work/2025-01-05.md']);
  expect(await paths('budget', { within: ['My home/', 'work/2025-01-05.md'] })).toEqual([
    'My home/budget.md',
    'work/2025-01-05.md',
  ]);
  expect(await paths('budget tag:nothing')).toEqual([]);
  expect(await paths('budget after:lunch')).toHaveLength(3);
});

test('a follow-up uses the conversation, and a new subject is not dragged back', async () => {
  const history = [
    { role: 'user', text: 'Who services the boiler?' },
    { role: 'assistant', text: 'Dana from Hillside Heating.' },
  ];
  const notes = await openNotes(sampleNotes);
  await expectFirst(
    notes,
    {
      'And when?': 'Home/Boiler.md',
      'How much did it cost?': 'Home/Boiler.md',
      'What about the bike?': 'Bike.md',
      'What is Theo allergic to?': 'People/Theo.md',
      'Is there a spare key?': 'Home/Where things are.md',
    },
    { history },
  );
  const longer = [...history, { role: 'user', text: 'And when?' }, { role: 'assistant', text: 'Each autumn.' }];
  await expectFirst(notes, { 'How much was it?': 'Home/Boiler.md' }, { history: longer });
});

test('related notes are others on the same subject', async () => {
  const { call, folder } = await openNotes({
    'rye.md': 'Rye bread needs a sour starter and a long proof before baking.',
    'baguette.md': 'Bake baguettes with steam, after proofing the dough overnight.',
    'tax.md': 'The tax return is due in January.',
  });
  expect((await call('related', { folder, path: 'rye.md' })).map((hit) => hit.path)).toEqual(['baguette.md']);
});
