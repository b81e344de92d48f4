import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { openNotes } from '../../support/engine';
import { contents, indexFileOf } from '../../support/index-file';
import { canLinkFiles, tempFolder, write } from '../../support/places';

const LIGHT = { settings: { optionalModels: false } };

test('every file is indexed, ignored by a rule, or listed with its reason', async () => {
  const ignored = [
    'a.md~',
    'a.md.bak',
    '~$a.docx',
    'logseq/bak/a.md',
    '.trash/a.md',
    'x/node_modules/a.md',
    'x/private/a.md',
  ];
  const deep = `${'d/'.repeat(65)}a.md`;
  const { report } = await openNotes(
    {
      ...Object.fromEntries(ignored.map((name) => [name, 'x'])),
      '.footnoteignore': '\ufeff# mine\r\nprivate/\r\n',
      'a.png': 'x',
      'good.rst': 'Fine.',
      'huge.txt': Buffer.alloc(21 * 2 ** 20, 'a'),
      [deep]: 'x',
    },
    LIGHT,
  );
  expect(report).toMatchObject({
    notes: 1,
    problems: [
      { path: 'a.png', reason: expect.stringContaining('damaged') },
      { path: path.dirname(deep), reason: expect.stringContaining('64 folders') },
      { path: 'huge.txt', reason: expect.stringContaining('20 MB') },
    ],
  });
});

test.each([
  ['.footnoteignore', async (notes) => write(notes.folder, { '.footnoteignore': 'diary*' })],
  ['the settings', (notes) => notes.call('updateSettings', { ignore: 'diary*' })],
])('text newly named in %s is erased from the index and its log at once', async (_, ignore) => {
  const notes = await openNotes(
    { 'diary.md': 'An older zanzibar plan.', 'a.md': 'Public.' },
    { ...LIGHT, mode: 'session' },
  );
  const indexes = path.dirname(indexFileOf(notes));
  const traces = () =>
    fs
      .readdirSync(indexes)
      .filter((name) => /zanzibar|quokka|diary/.test(fs.readFileSync(path.join(indexes, name), 'latin1')));
  write(notes.folder, { 'diary.md': 'The quokka secret. '.repeat(300) });
  await expect.poll(() => contents(notes)['diary.md']).toContain('quokka');
  expect(traces()).not.toEqual([]);
  await ignore(notes);
  await expect.poll(async () => (await notes.index()).notes).toBe(1);
  expect(traces()).toEqual([]);
});

test.runIf(canLinkFiles())(
  'links that leave the folder are listed, and followed only if the user says so',
  async () => {
    const [folder, outside] = [
      tempFolder({ 'a.md': 'Inside.', '.store/1': 'Stored.' }),
      tempFolder({ 'b.md': 'Outside.' }),
    ];
    const links = { out: outside, loop: '.', 'twin.md': 'a.md', 'annexed.md': '.store/1', 'dead.md': 'nowhere.md' };
    for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, path.join(folder, name));
    fs.symlinkSync(folder, path.join(outside, 'back'));
    const notes = await openNotes(folder, LIGHT);
    expect(notes.report).toMatchObject({
      notes: 2,
      problems: [{ path: 'dead.md' }, { path: 'out', reason: expect.stringContaining('leaves the folder') }],
    });
    await notes.call('updateSettings', { followLinks: true });
    await notes.index();
    expect(contents(notes)).toEqual({ 'a.md': 'Inside.', 'annexed.md': 'Stored.', 'out/b.md': 'Outside.' });
  },
);

test('any file name is read, also one that is not valid UTF-8', async () => {
  const name = process.platform === 'win32' ? "line 'and' $(quotes).md" : 'line\nbreak "and" $(quotes).md';
  const folder = tempFolder({ [name]: 'The kite is red.' });
  // Only Linux allows such a name.
  const odd = process.platform === 'linux' ? Buffer.from([0x63, 0xe9]) : Buffer.from('cé');
  fs.writeFileSync(Buffer.concat([Buffer.from(`${folder}/`), odd, Buffer.from('.md')]), 'The canoe is green.');
  const { search, report } = await openNotes(folder, LIGHT);
  expect(report).toMatchObject({ notes: 2, problems: [] });
  expect((await search('canoe'))[0].text).toBe('The canoe is green.');
});
