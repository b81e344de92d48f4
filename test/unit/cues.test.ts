import { expect, test } from 'vitest';
import { asksNewest, impliesNewest } from '../../electron/engine/question/cues';
import { periodAskedOf, summaryOf } from '../../electron/engine/question/summary';

test.each([
  ['What do I weigh now?', 'asked'],
  ['When did we last bleed the radiators?', 'asked'],
  ['What rent do I pay?', 'implied'],
  ['What is my interest rate?', 'implied'],
  ['What rent did I pay?', undefined],
  ['What is my longest run?', undefined],
  ['How do I bleed a radiator?', undefined],
  ['What is the current in the wire?', undefined],
])('%j seeks the newest entry: %s', (question, how) => {
  expect(asksNewest(question) ? 'asked' : impliesNewest(question) ? 'implied' : undefined).toBe(how);
});

test.each([
  ['Could you walk me through the Kitchen note, please?', 'the Kitchen note'],
  ['Boil Kitchen down for me', 'Kitchen'],
  ['What are the key points of Kitchen?', 'Kitchen'],
  ['Last week in a few lines', 'Last week'],
  ['Summarise', ''],
  ['How do I write a summary?', undefined],
  ['What is Postgres about?', undefined],
])('%j asks for a summary of %j', (question, named) => {
  expect(summaryOf(question)).toBe(named);
});

test.each([
  ['How was 2023?', { from: '2023-01-01', to: '2023-12-31' }],
  ['Summarise May', { from: '2025-05-01', to: '2025-05-31' }],
  ['What did February look like?', { from: '2026-02-01', to: '2026-02-28' }],
  ['How was the harvest in 2023?', undefined],
  ['What did I like in February?', undefined],
])('%j asks for the whole of %j', (question, range) => {
  expect(periodAskedOf(question, summaryOf(question), new Date('2026-03-18T10:00'))[0]).toEqual(range);
});
