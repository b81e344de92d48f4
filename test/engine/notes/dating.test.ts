import { expect, test } from 'vitest';
import { readTextDocument } from '../../../electron/engine/notes/formats/read-document';
import { passagesOf } from '../../../electron/engine/notes/passages/passage';
import { defaultSettings } from '../../../shared/settings';

function dateOf(word, name, text = word) {
  const passages = passagesOf(name, readTextDocument(name, Buffer.from(text)), defaultSettings);
  const { date } = passages.find((passage) => passage.text.includes(word));
  return date && (date.from === date.to ? date.from : `${date.from} ${date.to}`);
}

test.each([
  ['2024-03-05.md', '2024-03-05'],
  ['journals/2024_03_05.md', '2024-03-05'],
  ['2024/03/05.md', '2024-03-05'],
  ['2024/5 March.md', '2024-03-05'],
  ['202403051230 Idea.md', '2024-03-05'],
  ['Mar 5th, 2024.md', '2024-03-05'],
  ['Call 05.03.2024.txt', '2024-03-05'],
  ['2024年3月5日.md', '2024-03-05'],
  ['25-03-2024.md', '2024-03-25'],
  ['2024-W10.md', '2024-03-04 2024-03-10'],
  ['2024-02/budget.md', '2024-02-01 2024-02-29'],
  ['01-02-2024.md', undefined],
  ['invoice 20241399.md', undefined],
  ['Space Odyssey 2001.md', undefined],
])('the path %s gives %s', (name, date) => {
  expect(dateOf('word', name)).toBe(date);
});

test('a heading comes before front matter, and that before the name', () => {
  const text =
    '---\ncreated: 2023-01-02T10:00\n---\nalpha\n\n## 4 May 2023\n\nbeta\n\n### Evening\n\ngamma\n\n## Ideas\n\ndelta';
  expect(['alpha', 'beta', 'gamma', 'delta'].map((word) => dateOf(word, '2020-01-01.md', text))).toEqual([
    '2023-01-02',
    '2023-05-04',
    '2023-05-04',
    '2023-01-02',
  ]);
});

test('parent bullets, dated entries and date lines each date what belongs to them', () => {
  const outline = '- Release [[Sep 18th, 2025]]\n\t- alpha\n- 2025-10-01 beta\n- gamma';
  expect(['alpha', 'beta', 'gamma'].map((word) => dateOf(word, 'log.md', outline))).toEqual([
    '2025-09-18',
    '2025-10-01',
    undefined,
  ]);
  const diary = 'Monday 4 March 2024\n\nalpha\n\n5 March 2024\nbeta';
  expect(['alpha', 'beta'].map((word) => dateOf(word, 'diary.txt', diary))).toEqual(['2024-03-04', '2024-03-05']);
});

test('a heading takes its year from above, and a date in a sentence dates nothing', () => {
  expect(dateOf('alpha', '2022.md', '## June 3\n\nalpha')).toBe('2022-06-03');
  expect(dateOf('alpha', '2022-01-09.md', '## Plans for June 3\n\nalpha')).toBe('2022-01-09');
  expect(dateOf('alpha', 'lease.md', 'alpha ends on 3 June 2030.')).toBeUndefined();
});

test.each([
  ['a log', 'log.txt', '2024-03-05 dentist\n2024-04-01 alpha', '2024-04-01'],
  ['a table', 'log.md', '| Day | What |\n|---|---|\n| 2024-03-05 | tea |\n| 2024-04-01 | alpha |', '2024-04-01'],
  ['a diary that leaves out the year', 'log.txt', '5 March 2024\n\ntea\n\n6 March\n\nalpha', '2024-03-06'],
  ['a bullet about another day', '2024-03-05.md', '- Passport expires 12 June 2031\n  - alpha', '2024-03-05'],
  ['a backup', 'Backup 2023-01-15/soup.md', 'alpha', undefined],
])('an entry in %s gets the day it was written', (_, name, text, date) => {
  expect(dateOf('alpha', name, text)).toBe(date);
});

test.each([
  ['2026-W52.md', 'Thu 24/12', '2026-12-24'],
  ['2026-W52.md', 'Dienstag', '2026-12-22'],
  ['2026-11.md', 'Mon 9th', '2026-11-09'],
  ['2026-11.md', 'Monday', '2026-11-01 2026-11-30'],
  ['2026-11.md', '9', '2026-11-01 2026-11-30'],
])('in %s, the heading %s gives %s', (name, heading, date) => {
  expect(dateOf('word', name, `## ${heading}\nword`)).toBe(date);
});
