import { expect, test } from 'vitest';
import { readWording } from '../../../electron/engine/plan/wording';

const WEDNESDAY = new Date('2026-03-18T10:00');
function read(question) {
  const { tokens } = readWording(question, { now: WEDNESDAY });
  const range = tokens.find(({ time }) => time && !time.isBare)?.time.ranges[0];
  return range && `${range.from} ${range.to}`;
}

test.each([
  ['what did I eat yesterday?', '2026-03-17 2026-03-17'],
  ['the day before yesterday', '2026-03-16 2026-03-16'],
  ['who rang this morning?', '2026-03-18 2026-03-18'],
  ['my dream last night', '2026-03-17 2026-03-17'],
  ['three days ago', '2026-03-15 2026-03-15'],
  ['on Friday', '2026-03-13 2026-03-13'],
  ['last Monday', '2026-03-16 2026-03-16'],
  ['this week', '2026-03-16 2026-03-22'],
  ['last week', '2026-03-09 2026-03-15'],
  ['two weeks ago', '2026-03-02 2026-03-08'],
  ['last weekend', '2026-03-14 2026-03-15'],
  ['next weekend', '2026-03-28 2026-03-29'],
  ['this past weekend', '2026-03-14 2026-03-15'],
  ['how was my weekend?', '2026-03-14 2026-03-15'],
  ['the first week of June 2025', '2025-06-01 2025-06-07'],
  ['the last week of February', '2026-02-22 2026-02-28'],
  ['the second half of 2024', '2024-07-01 2024-12-31'],
  ['Q3 2025', '2025-07-01 2025-09-30'],
  ['June and July 2025', '2025-06-01 2025-07-31'],
  ['in the last 10 days', '2026-03-08 2026-03-18'],
  ['over the past week', '2026-03-11 2026-03-18'],
  ['last month', '2026-02-01 2026-02-28'],
  ['last year', '2025-01-01 2025-12-31'],
  ['in March', '2026-03-01 2026-03-31'],
  ['in November', '2025-11-01 2025-11-30'],
  ['last March', '2025-03-01 2025-03-31'],
  ['in June last year', '2025-06-01 2025-06-30'],
  ['in February 2024', '2024-02-01 2024-02-29'],
  ['in 2019', '2019-01-01 2019-12-31'],
  ['last summer', '2025-06-01 2025-08-31'],
  ['on 5 January', '2026-01-05 2026-01-05'],
  ['on December 24th', '2025-12-24 2025-12-24'],
  ['on 2024-07-09', '2024-07-09 2024-07-09'],
  ['between 3 and 9 February', '2026-02-03 2026-02-09'],
  ['on 5 March last year', '2025-03-05 2025-03-05'],
  ['last year in March', '2025-03-01 2025-03-31'],
  ['between March and May 2024', '2024-03-01 2024-05-31'],
  ['between 2019 and 2021', '2019-01-01 2021-12-31'],
  ['summer 2023', '2023-06-01 2023-08-31'],
  ['this Monday', '2026-03-16 2026-03-16'],
  ['this Friday', '2026-03-20 2026-03-20'],
  ['jan-feb 2025', '2025-01-01 2025-02-28'],
  ['since the start of February', '2026-02-01 2026-03-18'],
  ['on this day last year', '2025-03-18 2025-03-18'],
  ['in the next two weeks', '2026-03-18 2026-04-01'],
  ['next Friday', '2026-03-20 2026-03-20'],
  ['since January', '2026-01-01 2026-03-18'],
  ['before 2020', '0000-01-01 2019-12-31'],
  ['Was habe ich gestern gemacht?', '2026-03-17 2026-03-17'],
  ['我昨天做了什么', '2026-03-17 2026-03-17'],
])('%j is %s', (question, range) => {
  expect(read(question)).toBe(range);
});

test.each([
  'what did May lend me?',
  "what is in May's bag?",
  'where do I live now?',
  'does it bake for 20 minutes?',
  'how far is the sun?',
  'what changed in v2.4.10?',
  'who won 3-1?',
  'the last week of term',
  'how was the weekend in Ghent?',
])('%j names no time', (question) => {
  expect(read(question)).toBeUndefined();
});
