import { describe, expect, test } from 'vitest';
import { openNotes } from '../../support/engine';
import { write } from '../../support/places';
import { linesIn, NOTES, now } from '../../support/reports';

async function askIn(notes, question, more) {
  const { ask } = await openNotes(notes);
  return ask(question, { now, quotes: true, ...more });
}

describe('a brief', () => {
  test('has the own note, the links and the names, under an alias and a first name too', async () => {
    const answer = await askIn(NOTES, 'brief me on Dana Whitfield');
    expect(answer).toMatchObject({ kind: 'brief', reading: '5 notes read on “Dana Whitfield”' });
    expect(linesIn(answer, 'standing')).toContain('Runs the bakery on Mill Street.');
    expect(linesIn(answer, 'timeline')).toEqual([
      '2026-02-03 Lunch with Dee at the harbour.',
      '2026-02-10 Dana lent me her ladder.',
    ]);
    expect(linesIn(answer, 'open')).toEqual(['Kitchen: [ ] Return the ladder to Dana Whitfield 📅 2026-03-20']);
    expect(linesIn(answer, 'notes')).toContain('Street party: Cakes are from Dana Whitfield this time.');
    expect(answer.text).not.toMatch(/Scully|type: person/);
  });

  test('leaves out a note that has the subject’s words far apart', async () => {
    const notes = {
      'Jobs.md': 'The door of the shed sticks.',
      'Ideas.md': `Paint the front door, ${'and then something else, '.repeat(6)}and sweep the shed.`,
    };
    const { sources } = await askIn(notes, 'everything on the shed door');
    expect(sources.map(({ path }) => path)).toEqual(['Jobs.md']);
  });

  test('shows a replaced amount or name as outdated, under the line that replaced it', async () => {
    const { ask } = await openNotes(NOTES);
    const rent = await ask('catch me up on the flat', { now, quotes: true });
    expect(linesIn(rent, 'standing')).toEqual([
      '2026-02-17 The rent for the flat has gone up, it is now £950 a month.',
      'outdated Rent is £900 a month.',
      'The hall is 4 m long.',
      'The landlord is Mr Osei.',
    ]);
    const dentist = await ask('everything on the dentist', { now, quotes: true });
    expect(linesIn(dentist, 'notes')).toEqual([]);
    expect(linesIn(dentist, 'standing')).toEqual([
      '2026-02-24 Switched dentist, now with Dr Rao.',
      'outdated Health: Dentist: Dr Lee',
    ]);
  });

  test('of a value that changed twice holds only the newest', async () => {
    const notes = {
      'Shed.md': 'The padlock code is 1111.',
      '2026-01-05.md': 'Changed the padlock code to 2222.',
      '2026-02-05.md': 'Changed the padlock code again, it is 3333 now.',
    };
    const { sentences } = await askIn(notes, 'everything on the padlock');
    const states = sentences.map(({ text, outdated }) => [/\d{4}/.exec(text)[0], outdated]);
    expect(states).toEqual([
      ['3333', undefined],
      ['2222', true],
      ['1111', true],
    ]);
  });

  test('says what it left out, and gives it on request', async () => {
    const days = Array.from({ length: 20 }, (_, i) => [`2026-01-${i + 10}.md`, `Watered the orchid, pot ${i}.`]);
    const { ask } = await openNotes(Object.fromEntries(days));
    const question = 'everything on the orchid';
    const usual = await ask(question, { now, quotes: true });
    expect(usual.notices).toEqual(['Left out: 7 lines under “Timeline”. Ask for “more detail” to see them.']);
    const full = await ask('more detail', { now, quotes: true, history: [{ role: 'user', text: question }] });
    expect([full.sentences.length, full.notices]).toEqual([20, []]);
  });

  test('keeps to the chosen notes, and follows an edit', async () => {
    const { ask, folder } = await openNotes(NOTES);
    const within = await ask('brief me on Dana Whitfield', { now, quotes: true, within: ['Diary'] });
    expect(within.sources.map(({ path }) => path)).toEqual(['Diary/2026-02-10.md', 'Diary/2026-02-03.md']);
    write(folder, { 'Diary/2026-02-10.md': 'Dana lent me her drill.' });
    expect((await ask('brief me on Dana Whitfield', { now, quotes: true })).text).toContain('her drill');
  });
});

describe('a review', () => {
  test('has the events in order, the tasks, and one line for each log', async () => {
    const answer = await askIn(NOTES, 'How was February?');
    expect(answer).toMatchObject({ kind: 'summary', range: { from: '2026-02-01', to: '2026-02-28' } });
    expect(linesIn(answer, 'timeline').map((line) => line.slice(8, 10))).toEqual(['03', '10', '12', '17', '24']);
    expect(linesIn(answer, 'done')).toEqual(['Kitchen: [x] Choose the tiles ✅ 2026-02-05']);
    expect(linesIn(answer, 'open')).toEqual(['[ ] Post the parcel']);
    expect(linesIn(answer, 'logs')).toEqual([
      'bank: 28 rows; £270 out, £2,000 in',
      'sleep: 3 values; average sleep: 7',
    ]);
    expect(answer.text).not.toMatch(/title|Grocer/);
  });

  test('of a long period covers all of it', async () => {
    const days = Array.from({ length: 360 }, (_, i) => new Date(Date.UTC(2025, 0, i + 1)).toISOString().slice(0, 10));
    const notes = Object.fromEntries(days.map((day, i) => [`${day}.md`, `Walked to marker ${i}.`]));
    const { ask } = await openNotes(notes, { settings: { optionalModels: false } });
    const timeline = linesIn(await ask('review 2025', { now, quotes: true }), 'timeline');
    const perMonth = [...Map.groupBy(timeline, (line) => line.slice(0, 7)).values()].map(({ length }) => length);
    expect([perMonth.length, Math.min(...perMonth) >= 3]).toEqual([12, true]);
  });

  test('of this day has each earlier year', async () => {
    const notes = { '2023-03-18.md': 'Planted the plum.', '2025-03-18.md': 'Pruned it.', '2025-03-19.md': 'Rain.' };
    expect(linesIn(await askIn(notes, 'on this day'), 'timeline')).toEqual([
      '2023-03-18 Planted the plum.',
      '2025-03-18 Pruned it.',
    ]);
  });

  test('of the folder names its parts', async () => {
    const answer = await askIn(NOTES, 'what is this folder about?');
    expect(answer.kind).toBe('overview');
    expect(linesIn(answer, 'folders')[0]).toMatch(/^Diary: 6 notes/);
    expect(linesIn(answer, 'main')).toEqual(['Dana Whitfield: Runs the bakery on Mill Street.']);
    expect(linesIn(answer, 'logs')).toEqual(['bank: 28 rows, February 2026']);
  });
});

describe('an agenda', () => {
  test('has due tasks, spoken dates and birthdays in order, and nothing far off', async () => {
    const answer = await askIn(NOTES, 'What is coming up?');
    expect(linesIn(answer, 'coming')).toEqual([
      '2026-03-20 The plumber is coming next Friday.',
      '2026-03-20 Kitchen: [ ] Return the ladder to Dana Whitfield',
      '2026-04-02 Dana Whitfield: birthday: 1984-04-02',
    ]);
  });

  test('keeps to a kind of date', async () => {
    const { ask } = await openNotes(NOTES);
    expect(linesIn(await ask('what expires in the next three months?', { now }), 'coming')).toEqual([
      '2026-05-30 Papers: The parking permit runs out on 30 May 2026.',
    ]);
    expect(await ask('what is on tomorrow?', { now })).toMatchObject({
      status: 'not_found',
      text: 'Your notes have no date for 19 March 2026.',
    });
  });

  test.each([
    ['The show is on 25 March 2026.', '2026-03-25'],
    ['The show is on March 25th, 2026.', '2026-03-25'],
    ['THE SHOW IS ON 25 MARCH 2026', '2026-03-25'],
    ['Show: 2026-03-25', '2026-03-25'],
    ['Show: 25.03.2026', '2026-03-25'],
    ['Die Vorstellung ist am 25. März 2026, und wir gehen alle hin.', '2026-03-25'],
    ['The show is in two weeks.', '2026-03-30'],
    ['The show is on 25 March.', '2026-03-25'],
    ['We saw the show last Friday.', undefined],
    ['The show is on 03/04/2026.', undefined],
    ['- [x] Book the show for 25 March 2026', undefined],
  ])('reads %j, written on 16 March, as %s', async (line, day) => {
    const { ask } = await openNotes({ '2026-03-16.md': line }, { settings: { optionalModels: false } });
    const { sentences } = await ask('what is coming up', { now });
    expect(sentences.map(({ days }) => days.from)).toEqual(day ? [day] : []);
  });

  test('keeps a leap day’s birthday in other years', async () => {
    const answer = await askIn({ 'Ida.md': 'Born 29 February 1996.' }, 'any birthdays coming up');
    expect(linesIn(answer, 'coming')).toEqual(['2027-02-28 Ida: Born 29 February 1996.']);
  });
});

test('every chip of every report is an exact place in its note', async () => {
  const { ask } = await openNotes(NOTES);
  const requests = [
    'brief me on dana',
    'review february',
    'what is in this vault',
    'whats coming up',
    'write to Dana about the flat',
  ];
  for (const request of requests) {
    const { sentences } = await ask(request, { now, quotes: true });
    expect(sentences.length).toBeGreaterThan(1);
    for (const { citations } of sentences) {
      const [{ path, start, end, quote }] = citations;
      expect([NOTES[path].slice(start, end), quote === '']).toEqual([quote, false]);
    }
  }
});

test.each([
  'when is danas bday',
  'who is Dana',
  'rent on the flat',
  'what did Dana lend me',
  'when does the parking permit expire',
  'how do I write an email signature',
  'is the hall shorter than 5 m',
  'who has the table',
])('%j is no request', async (question) => {
  const { plan } = await askIn(NOTES, question, { history: [{ role: 'user', text: 'where is the bakery' }] });
  expect([plan.intent, plan.rework]).toEqual([expect.stringMatching(/look-up|compare/), undefined]);
});

test.each([
  ['tout sur la cuisine', 'gather'],
  ['alles über die Küche', 'gather'],
  ['todo sobre la cocina', 'gather'],
  ['was steht nächste Woche an', 'look-ahead'],
  ['escribe un correo a Dana sobre la cocina', 'draft'],
])('%j is read as %s', async (question, intent) => {
  const notes = { 'a.md': 'La cuisine est verte. Die Küche ist grün. La cocina es verde.' };
  const { ask } = await openNotes(notes, { settings: { optionalModels: false } });
  expect((await ask(question, { now, quotes: true })).plan.intent).toBe(intent);
});
