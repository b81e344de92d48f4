import { writeXlsx } from 'hucre';
import { expect, test } from 'vitest';
import { runCli } from '../../support/cli';
import { openNotes, testEnv } from '../../support/engine';
import { tempFolder } from '../../support/places';

const BINARY = Buffer.from(Array.from({ length: 3000 }, (_, i) => (i * 37) % 251));

test('every file is indexed, listed or ignored by a rule', async () => {
  const ignored = ['$Recycle.Bin/S-1/$R1.md', 'a/#recycle/b.md', '@Recycle/c.md', 'Thumbs.db', 'd.md~', 'e.bak'];
  const folder = tempFolder({
    ...Object.fromEntries(ignored.map((name) => [name, 'Thrown away.'])),
    fusebox: 'The third breaker.',
    'Dr. Okafor': 'Mondays only.',
    'a.mp3': BINARY,
    'b.MP3': BINARY,
    'c.pages': BINARY,
    program: BINARY,
    'package.json': '{}',
    'broken.md': BINARY,
  });
  const env = await testEnv();
  const report = JSON.parse((await runCli(['index', folder, '--json'], env)).stdout);
  expect(report).toMatchObject({ notes: 2, problems: [{ path: 'broken.md' }] });
  expect(report.skipped.map(({ path, kind }) => [path, kind])).toEqual([
    ['a.mp3', '.mp3'],
    ['b.MP3', '.mp3'],
    ['c.pages', '.pages'],
    ['package.json', '.json'],
    ['program', 'no extension'],
  ]);
  expect((await runCli(['index', folder], env)).stdout).toContain(
    '5 other files not read, which --json lists:\n  .mp3: 2\n',
  );
});

test('a spreadsheet is totalled, and its sheet is named', async () => {
  const rows = [
    ['Date', 'Shop', 'Litres'],
    ...[40.125, 35.25, 20.5].map((litres, i) => [new Date(Date.UTC(2025, 2, i + 1)), 'Depot', litres]),
  ];
  const notes = await openNotes({ 'Car.xlsx': await writeXlsx({ sheets: [{ name: 'Fuel', rows }] }) });
  expect((await notes.ask('How many litres of fuel in total?', { quotes: true })).value).toBeCloseTo(95.875, 1);
  expect((await notes.search('depot'))[0].part).toBe('Fuel');
});

test('a word inside a camelCase name is found before one that only looks like it', async () => {
  const notes = await openNotes({
    'Deploy.md': 'We called `flushInvoiceLedger` twice.',
    'Shelf.md': 'The ledge is narrow, and holds one legend.',
  });
  expect((await notes.search('ledger'))[0].path).toBe('Deploy.md');
});
