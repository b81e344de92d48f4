import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { groupsOf } from '../../../shared/figure';
import { openNotes } from '../../support/engine';
import { sampleNotes } from '../../support/places';
import { scriptedOllama } from '../../support/scripted-ollama';

const now = Date.parse('2026-03-18T12:00');

async function askerOf(notes) {
  const opened = await openNotes(notes);
  return { ...opened, ask: (question, more) => opened.ask(question, { now, quotes: true, ...more }) };
}

test('the sample notes’ logs are counted, added up and searched for their ends', async () => {
  const { ask } = await askerOf(sampleNotes);
  const expected = {
    'how far did i walk in february': [27.9, 'km'],
    'how many walks over 6 km': [3, undefined],
    'total spent on groceries': [308.75, '£'],
    'average minutes on the park route': [60, 'min'],
    'longest walk in km': [9.3, 'km'],
    'when did i last spend money on books': ['2026-02-18', undefined],
    'chart the km of my walks': [9.3, 'km'],
    'how much did i spend on skiing': [undefined, undefined],
  };
  for (const [question, figure] of Object.entries(expected)) {
    const { value, unit } = await ask(question);
    expect([question, value, unit]).toEqual([question, ...figure]);
  }
});

test('the suggested question about a log is answered with its groups', async () => {
  const { ask, call, folder } = await askerOf(sampleNotes);
  const question = (await call('suggestQuestions', { folder })).find((it) => it.endsWith('by month'));
  expect(groupsOf((await ask(question)).figure).map(({ number }) => number)).toEqual([199.04, 242.65, 120.25]);
});

test('follow-ups change the period, the grouping, what is left out and the operation', async () => {
  const { ask } = await askerOf(sampleNotes);
  async function afterJanuary(...questions) {
    const history = [];
    let answer;
    for (const question of ['how much did I spend in January?', ...questions]) {
      answer = await ask(question, { history });
      history.push({ role: 'user', text: question }, { role: 'assistant', text: answer.text });
    }
    return answer;
  }
  expect((await afterJanuary('same for February')).value).toBe(242.65);
  expect((await afterJanuary('without the groceries')).value).toBe(67.89);
  expect((await afterJanuary('just books', 'and in feb?')).value).toBe(18.5);
  expect((await afterJanuary('and the biggest?')).value).toBe(55.1);
  expect(groupsOf((await afterJanuary('by category')).figure)[0]).toMatchObject({ group: 'Groceries', number: 131.15 });
  expect((await afterJanuary('How do I top up the boiler?')).plan.intent).toBe('look-up');
});

const DIARY = {
  '2026-02-27.md': 'mood:: 2\n\nSwam 20 lengths.',
  '2026-03-02.md': 'mood:: 4\n\nSwam 30 lengths before work.',
  '2026-03-04.md': 'mood:: 3\n\nNo swim today, the pool was shut.',
  '2026-03-06.md': 'mood:: 5\n\n- [ ] Go for a swim',
  '2026-03-09.md': 'mood:: 4\n\nWent swimming with Rafa. 42 lengths.',
  '2026-03-12.md': 'Need to swim more often.',
};

test('a diary counts what happened, and shows the plans and misses that it left out', async () => {
  const { ask } = await askerOf(DIARY);
  const { value, sources, nearest } = await ask('How many times did I swim in March?');
  expect([value, sources.map(({ path }) => path)]).toEqual([2, ['2026-03-02.md', '2026-03-09.md']]);
  expect(nearest.map(({ path }) => path)).toEqual(['2026-03-04.md', '2026-03-06.md', '2026-03-12.md']);
  expect((await ask('how many lengths did i swim in march in total')).value).toBe(72);
  expect((await ask('when did i last swim')).value).toBe('2026-03-09');
  expect((await ask('average mood this month')).value).toBe(4);
});

test('a figure follows an edit that was made a moment before', async () => {
  const { ask, folder } = await askerOf(DIARY);
  fs.writeFileSync(path.join(folder, '2026-03-02.md'), 'mood:: 8\n\nStayed in.');
  expect((await ask('average mood this month')).value).toBe(5);
});

test('where two logs could be meant, the other is named and can be answered', async () => {
  const log = (amount) =>
    `Date,Item,Amount\n2026-03-01,Fuel,${amount}\n2026-03-14,Fuel,${amount}\n2026-03-15,Snacks,3.10`;
  const { ask } = await askerOf({ 'Blue card.csv': log('40.00'), 'Red card.csv': log('25.00') });
  const { value, plan, notices } = await ask('total spent on fuel');
  const other = await ask('total spent on fuel', { plan: { ...plan, ...plan.alternatives[0] } });
  expect([value, other.value].sort((a, b) => a - b)).toEqual([50, 80]);
  expect(notices).toEqual([`You may have meant Amount in ${other.plan.compute.from.name}.`]);
});

test('no chat model is asked to do a sum', async () => {
  const ollama = await scriptedOllama();
  const { ask } = await openNotes(sampleNotes, { env: { OLLAMA_HOST: ollama.host } });
  expect(await ask('total spent on groceries', { now })).toMatchObject({ value: 308.75, mode: 'quotes' });
  expect(ollama.chats).toEqual([]);
});
