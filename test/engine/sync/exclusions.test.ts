import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import * as fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { compile } from '../../../electron/engine/sync/ignore-rules';
import { openUserData } from '../../../electron/engine/store/user-data';
import { patternFor } from '../../../shared/exclusions';
import { runCli } from '../../support/cli';
import { openNotes, stateOf } from '../../support/engine';
import { contents } from '../../support/index-file';
import { tempFolder, write } from '../../support/places';

const LIGHT = { settings: { optionalModels: false } };
const WATCHED = { ...LIGHT, mode: 'session' };
const indexed = (notes) => Object.keys(contents(notes)).sort();
const exclude = (notes, excluded) => notes.call('updateFolder', { folder: notes.folder, excluded }).then(notes.index);

function withHome(home) {
  const spy = vi.spyOn(os, 'homedir').mockReturnValue(home);
  onTestFinished(() => spy.mockRestore());
}

test('a path leaves out its notes however it is typed, and the preview counts them', async () => {
  const diary = 'My Life/Private/diary.md';
  const odd = ['Tax [2024]/a.md', '#ideas/a.md', '!urgent.md', 'a*.md', 'why?.md', 'Café/a.md', "Bob's/a.md"];
  const all = [diary, ...odd, 'ab.md', 'whys.md', 'Tax 2/a.md', 'Work/My Life/Private/plan.md'].sort();
  const home = tempFolder(Object.fromEntries(all.map((name) => [`Notes/${name}`, 'Words.'])));
  const folder = path.join(home, 'Notes');
  fs.symlinkSync(folder, path.join(home, 'shortcut'), 'junction');
  fs.symlinkSync(path.join(folder, 'My Life'), path.join(folder, 'life'), 'junction');
  withHome(home);
  const notes = await openNotes('~/Notes', LIGHT);
  expect(notes.folder).toBe(folder);

  const waysToTheDiary = [
    `${folder}/My Life/Private`,
    `${folder}/My\\ Life/Private/`,
    `${folder.toUpperCase()}/my life/PRIVATE`,
    `"${folder}/My Life/Private"`,
    `${folder}/My Life/*/*.md`,
    `${home}/shortcut/My Life/Private`,
    pathToFileURL(`${folder}/My Life/Private`).href,
    '~/Notes/My Life/Private',
    './My Life/Private',
    '.\\My Life\\Private\\',
    'My Life\\Private',
    "  'My Life/Private/' ",
    'my life/private/',
    '../Notes/My Life',
    'life/Private',
  ];
  const cases = [
    ...waysToTheDiary.map((line) => [line, diary]),
    ...odd.map((note) => [note.split('/')[0], note]),
    ['cafe\u0301', 'Café/a.md'],
  ];
  for (const [line, note] of cases) {
    const { lines, leftOut } = await notes.call('previewExclusions', { folder, excluded: line });
    expect({ ...lines[0], leftOut }).toMatchObject({ line, kind: 'leaves-out', notes: 1, leftOut: [note] });
    await exclude(notes, line);
    expect([line, indexed(notes)]).toEqual([line, all.filter((name) => name !== note)]);
  }
});

test('the preview says when a line does nothing, and what other rules leave out', async () => {
  const files = { 'a.md': 'A.', 'x/b.md': 'B.', 'x/c.md': 'C.', 'y/x/d.md': 'D.', 'y/.footnoteignore': 'd.md' };
  const { call, folder } = await openNotes(files, LIGHT);
  const elsewhere = tempFolder();
  const typed = ['x', '', '# mine', 'Privte', '/gone/', elsewhere, '../other', 'C:\\Notes', '*.md', '!a.md'];
  const { lines, others } = await call('previewExclusions', { folder, excluded: typed.join('\r\n') });
  expect(lines.map(({ kind, notes }) => `${kind} ${notes}`)).toEqual([
    'leaves-out 3',
    'comment 0',
    'comment 0',
    'leaves-out 0',
    'leaves-out 0',
    'outside 0',
    'outside 0',
    'outside 0',
    'leaves-out 4',
    'brings-back 1',
  ]);
  expect(others).toEqual([{ source: path.join('y', '.footnoteignore'), notes: 1 }]);
  expect(await call('previewIgnoreList', { ignore: `${folder}/x\n${elsewhere}` })).toMatchObject([
    { notes: 2 },
    { kind: 'outside' },
  ]);
});

test('stored lines keep their gitignore meaning, and the paths among them work', async () => {
  const names = ['#tag/a.md', 'x/drafts/a.md', 'drafts/a.md', 'log1.txt', 'keep.txt', 'Private/a.md', 'Full/a.md'];
  const notes = await openNotes(Object.fromEntries(names.map((name) => [name, 'Words.'])), LIGHT);
  const excluded = `#tag\ndrafts/\n*.txt\n!keep.txt\n./Private\n${notes.folder}/Full`;
  const userData = openUserData(notes.env.FOOTNOTE_DATA);
  userData.preferences.setFolderOptions(notes.folder, { paused: false, excluded });
  userData.close();
  await notes.index();
  expect(indexed(notes)).toEqual(['#tag/a.md', 'keep.txt']);
  await exclude(notes, excluded);
  expect((await stateOf(notes)).folders[0].excluded).toBe(excluded);
});

test('the pattern for a picked name matches it, and no other', async () => {
  const name = fc.string({ unit: fc.constantFrom(...'ab []*?!#\\-^$(){}+.|'.split('')), minLength: 1, maxLength: 6 });
  const property = fc.asyncProperty(name, name, async (picked, other) => {
    const rules = compile([patternFor(`x${picked}`)]);
    expect([rules.ignores(`x${picked}/a.md`), rules.ignores(`x${other}/a.md`)]).toEqual([true, picked === other]);
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});

const NESTED = {
  'top.md': 'The top is open.',
  'Notes/open.md': 'The shed is open.',
  'Notes/Life/walk.md': 'The walk is open.',
  'Notes/Life/Private/pin.md': 'The pin is 4471.',
};

test.each([
  ['its exclusions', (notes) => exclude(notes, '/Life/Private')],
  ['its .footnoteignore', (notes) => write(notes.folder, { '.footnoteignore': '/Life/Private' })],
  ['the settings', (notes) => notes.call('updateSettings', { ignore: '/Life/Private' })],
])('what a folder leaves out by %s stays out of the folders above and below it', async (_, leaveOut) => {
  const top = tempFolder(NESTED);
  const notes = await openNotes(path.join(top, 'Notes'), WATCHED);
  const { env } = notes;
  // As the MCP server runs: apart from the app, and already there when the rule is made.
  const above = await openNotes(top, { env, mode: 'service' });
  const below = await openNotes(path.join(top, 'Notes/Life'), { env, mode: 'service' });
  expect([above.report.notes, below.report.notes]).toEqual([4, 2]);
  await leaveOut(notes);
  for (const other of [above, below]) expect(JSON.stringify(await other.search('pin'))).not.toContain('4471');
  await expect.poll(() => indexed(above)).toEqual(['Notes/Life/walk.md', 'Notes/open.md', 'top.md']);
  await expect.poll(() => indexed(below)).toEqual(['walk.md']);

  const { stdout, stderr } = await runCli(['index', path.join(top, 'Notes/Life/Private'), '--json'], env);
  expect([JSON.parse(stdout).notes, stderr]).toEqual([0, expect.stringContaining('whole folder is left out by')]);
});

test('an exclusion holds behind a link that is followed', async () => {
  const notes = await openNotes(NESTED, { settings: { optionalModels: false, followLinks: true } });
  await exclude(notes, 'Private');
  const linking = tempFolder();
  fs.symlinkSync(path.join(notes.folder, 'Notes/Life'), path.join(linking, 'life'), 'junction');
  expect(indexed(await openNotes(linking, { env: notes.env }))).toEqual(['life/walk.md']);
});

test('an inner folder whose rules cannot be read is left out and listed', async () => {
  const { report } = await openNotes({ 'a.md': 'A.', 'x/b.md': 'B.', 'x/.footnoteignore/oops': '' }, LIGHT);
  expect(report).toMatchObject({
    notes: 1,
    problems: [{ path: 'x', reason: expect.stringContaining('cannot be read') }],
  });
});

test('a note that is excluded while a server is still indexing is refused there at once', async () => {
  const notes = await openNotes(
    { 'diary.md': 'The pin is 4471.' },
    { mode: 'service', settings: { optionalModels: false } },
  );
  const read = () => notes.call('readNote', { folder: notes.folder, path: 'diary.md' });
  write(notes.folder, Object.fromEntries(Array.from({ length: 1500 }, (_, i) => [`${i}.md`, `Note ${i}.`])));
  await expect.poll(() => indexed(notes).length).toBeGreaterThan(1);
  expect((await read()).text).toContain('4471');
  const app = openUserData(notes.env.FOOTNOTE_DATA);
  app.preferences.setFolderOptions(notes.folder, { paused: false, excluded: '/diary.md' });
  app.close();
  await expect(read()).rejects.toMatchObject({ code: 'not-found' });
});
