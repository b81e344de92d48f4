import path from 'node:path';
import { expect, test } from 'vitest';
import { openNotes } from '../../support/engine';
import { root, tempFolder } from '../../support/places';

const vault = path.join(root, 'test/fixtures/vault');
const WEDNESDAY = Date.parse('2026-03-18T12:00');

/** What each question's list names, or its kind if it is no list. */
async function listed(notes, questions) {
  const { ask } = await openNotes(notes);
  const results = {};
  for (const question of Object.keys(questions)) {
    const { kind, sentences } = await ask(question, { quotes: true, now: WEDNESDAY });
    results[question] = kind === 'list' ? sentences.map(({ text }) => text.replace(/^\[.\] | 📅.*|: .*/g, '')) : kind;
  }
  return results;
}

test('collections are found by other words, by part of a name, and by their year', async () => {
  const wanted = {
    'Tarkovsky films': ['Solaris', 'Stalker'],
    'which movies have Tati as the director': ['Playtime'],
    'my nine star books': ['The Dispossessed'],
    'books that I finished reading': ['Silent Spring', 'The Dispossessed'],
    'movies from before 1970': ['Playtime'],
    'movies I dont have a rating for': ['Paris, Texas'],
    "what's in my People folder": ['Ines', 'Tomasz'],
    'Except Tarkovsky, which movies have I watched?': ['Playtime', 'Tampopo'],
    'What documents do I need?': undefined,
    'Is everything ok?': undefined,
    'Who was in the meetings?': undefined,
  };
  expect(await listed(vault, wanted)).toEqual(wanted);
});

test('links are read in either direction, wherever the name stands', async () => {
  const notes = {
    'Ann.md': 'Lives in [[Ely]].',
    'Bob.md': 'Met [[Ann]] in [[Ely]].',
    'Ely.md': 'The timetable is at https://example.com/trains.',
  };
  const wanted = {
    "Ely's backlinks": ['Ann', 'Bob'],
    'where is Ann linked from': ['Bob'],
    'which notes are linked from Bob': ['Ann', 'Ely'],
    'what does the Ann note point to': ['Ely'],
    'notes that link to both Ann and Ely': ['Bob'],
    'every note where Ely comes up': ['Ann', 'Bob'],
    'what is the link to Ely': undefined,
    'what links to Ann OR Ely': ['Ann', 'Bob'],
    'which notes dont link to Ann': ['Ann', 'Ely'],
    'what is the reference for Ely': undefined,
    'how do I link to Ely': undefined,
  };
  expect(await listed(notes, wanted)).toEqual(wanted);
});

test('due dates lie ahead, and tasks keep to a folder, a file or a tag', async () => {
  const notes = {
    'Home/roof.md': '- [ ] Tiles 📅 2026-03-16\n- [ ] Gutter 📅 2026-03-23\n- [x] Ladder',
    'car.md': '- [ ] Tyres 📅 2026-03-20 #waiting\n- [ ] Tax 📅 2026-12-01\n- [ ] Drive home',
  };
  const wanted = {
    'what is due on Monday': ['Gutter'],
    'what was due on Monday': ['Tiles'],
    'what is due by Friday': ['Tiles', 'Tyres'],
    'what is due before 1 November': ['Tiles', 'Tyres', 'Gutter'],
    'what is due after Friday': ['Gutter', 'Tax'],
    'tasks due between tomorrow and 25 March': ['Tyres', 'Gutter'],
    'tasks due between Monday and Friday': ['Tiles', 'Tyres'],
    'what is due on 16 March': ['Tiles'],
    'tasks due before 17 March': ['Tiles'],
    'tasks in Home': ['Tiles', 'Gutter'],
    'open tasks except roof': ['Tyres', 'Tax', 'Drive home'],
    'tasks that are not overdue': ['Drive home', 'Tyres', 'Gutter', 'Tax'],
    'anything past its deadline': ['Tiles'],
    'open tasks in my home folder': ['Tiles', 'Gutter'],
    'finished items in roof.md': ['Ladder'],
    'roof tasks, done or not': ['Tiles', 'Gutter', 'Ladder'],
    'my #waiting tasks': ['Tyres'],
  };
  expect(await listed(notes, wanted)).toEqual(wanted);
});

test('a refused search is not passed off as an empty list', async () => {
  const { ask } = await openNotes(vault);
  const refused = await ask('List my zeppelins and walruses', { quotes: true });
  expect([refused.status, refused.notices.join()]).toEqual(['not_found', expect.stringContaining('not listed')]);
});

test('a list says so if a note has more tasks than are read', async () => {
  const env = { FOOTNOTE_MODELS: tempFolder() };
  const { ask } = await openNotes({ 'big.md': '- [ ] Go\n'.repeat(50_010) }, { env });
  const { total, notices } = await ask('What are my open tasks?');
  expect([total, notices]).toEqual([
    50_000,
    expect.arrayContaining([expect.stringMatching(/50,000 tasks of big.*cut short/)]),
  ]);
});
