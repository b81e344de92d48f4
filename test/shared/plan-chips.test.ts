import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { describePeriod } from '../../shared/describe-days';
import { allOf, anyOf, conditionsIn, not, partsOf } from '../../shared/filter';
import { planSchema } from '../../shared/plan';
import { chipsOf } from '../../shared/plan-chips';
import { ALL_DAYS } from '../../shared/plan-fields';

const MAY = { from: '2026-05-01', to: '2026-05-31' };
const JUNE = { from: '2026-06-01', to: '2026-06-30' };
const IN_MAY = { ...MAY, kind: 'period', said: 'May' };
const OPEN = { kind: 'task', state: 'open' };
const WORK = { kind: 'path', path: 'Work' };
const SLIP = { typed: 'bolier', nearest: 'boiler', use: 'instead' };

const asked = (question, fields) => ({
  question,
  plan: { intent: 'look-up', subject: question, filter: allOf(), language: 'en', today: '2026-07-01', ...fields },
});
const listed = (question, listOf, ...parts) =>
  asked(question, { intent: 'list', subject: '', listOf, filter: allOf(...parts) });
const withSlip = ({ question, plan }) => ({ question, plan: { ...plan, spellings: [SLIP] } });
const side = (name, when) => ({ name, subject: `rent ${name}`, when });

const ASKED = {
  plain: asked('Where is the key?', { newest: 'implied', conversation: { asked: 'x', earlier: 'y', weight: 0 } }),
  dated: asked('Who rang in May?', { when: IN_MAY, names: ['May'] }),
  day: asked('Yesterday?', { subject: '', when: { from: MAY.to, to: MAY.to, kind: 'relative', said: 'Yesterday' } }),
  latest: asked('latest bolier log v2', {
    subject: 'boiler log v2',
    newest: 'asked',
    log: 'boiler',
    exact: ['v2'],
    names: ['Log'],
    spellings: [SLIP],
  }),
  followUp: asked('What did it cost?', {
    subject: 'Who fixed the gate? What did it cost?',
    conversation: { asked: 'What did it cost?', earlier: 'Who fixed the gate? Jo did.', weight: 0.9 },
  }),
  overdue: listed('Overdue at work', 'tasks', OPEN, WORK, {
    kind: 'task-day',
    days: { ...ALL_DAYS, to: JUNE.to },
    isOverdue: true,
  }),
  books: listed('Good books', 'notes', not({ kind: 'tag', tag: 'film' }), {
    kind: 'property',
    key: 'rating',
    number: { is: '>', than: 3 },
  }),
  states: listed('Closed tasks', 'tasks', anyOf({ kind: 'task', state: 'done' }, { kind: 'task', state: 'cancelled' })),
  mentions: withSlip(listed('Notes mentioning bolier', 'notes', { kind: 'words', words: 'boiler' })),
  note: withSlip(
    asked('Summarise bolier', { intent: 'summarise', subject: '', filter: { kind: 'path', path: 'Boiler.md' } }),
  ),
  month: asked('Summarise May', {
    intent: 'summarise',
    subject: '',
    filter: allOf({ kind: 'days', days: MAY }, not(WORK)),
  }),
  towns: asked('Rent in Leeds or York in May', {
    intent: 'compare',
    when: IN_MAY,
    parts: [side('Leeds', IN_MAY), side('York', IN_MAY)],
  }),
  months: asked('Rent in May or June', {
    intent: 'compare',
    when: IN_MAY,
    parts: [side('May', IN_MAY), side('June', { ...JUNE, kind: 'period', said: 'June' })],
  }),
};

const chipsFor = ({ plan, question }) => chipsOf({ plan }, question);
const chip = (name, label) => chipsFor(ASKED[name]).find((it) => it.label === label);
function changed(name, label, value) {
  const { edit } = chip(name, label);
  return edit.changed({ ...edit.field, ...value });
}

test.each([
  ['plain', []],
  ['dated', ['May 2026']],
  ['day', ['31 May 2026']],
  ['latest', ['about: boiler log v2', 'newest entry', '“boiler” for “bolier”']],
  ['followUp', ['following on from “Who fixed the gate?”']],
  ['overdue', ['open tasks', 'in Work', 'past the due date']],
  ['books', ['notes', 'without #film', 'with rating > 3']],
  ['note', ['summary', 'of Boiler', '“boiler” for “bolier”']],
  ['towns', ['comparing Leeds and York', 'May 2026']],
  ['months', ['comparing May 2026 and June 2026']],
])('the chips of %s are %j', (name, labels) => {
  expect(chipsFor(ASKED[name]).map(({ label }) => label)).toEqual(labels);
});

test.each([
  ['2026-11-01', '2026-11-30', 'November 2026'],
  ['2026-01-01', '2026-12-31', '2026'],
  ['2026-03-01', '2026-05-31', 'March – May 2026'],
  ['2024-02-01', '2024-02-29', 'February 2024'],
  ['2024-02-01', '2024-02-28', '1 – 28 February 2024'],
  ['2026-01-01', '9999-12-31', 'from 1 January 2026'],
  ['0000-01-01', '2025-12-31', 'up to 31 December 2025'],
])('%s to %s reads %s', (from, to, label) => {
  const unspaced = (text) => text.replace(/\s/g, '');
  expect(unspaced(describePeriod({ from, to }))).toBe(unspaced(label));
});

test('a new subject drops what was read from the old words', () => {
  expect(changed('latest', 'about: boiler log v2', { text: ' roof ' })).toEqual(
    asked('roof', { newest: 'asked' }).plan,
  );
  expect(changed('followUp', 'following on from “Who fixed the gate?”', { text: 'roof' })).toEqual(asked('roof').plan);
});

test('a follow-up can stand alone', () => {
  expect(chipsFor(ASKED.followUp)[0].removed()).toEqual(asked('What did it cost?').plan);
});

test('other days take the place of the old ones, in the words and in each side too', () => {
  expect(changed('dated', 'May 2026', { days: JUNE })).toMatchObject({
    when: JUNE,
    subject: 'Who rang in ?',
    names: [],
  });
  expect(changed('towns', 'May 2026', { days: JUNE }).parts).toMatchObject([{ when: JUNE }, { when: JUNE }]);
  const { filter } = changed('overdue', 'past the due date', { days: JUNE });
  expect(filter).toEqual(allOf(OPEN, WORK, { kind: 'task-day', days: JUNE }));
});

test('a condition keeps its place and its negation, and a task has one state', () => {
  expect(changed('books', 'without #film', { text: '#play' }).filter.of[0]).toEqual(not({ kind: 'tag', tag: 'play' }));
  const number = { is: '<=', than: 2 };
  expect(changed('books', 'with rating > 3', { number }).filter.of[1]).toMatchObject({ key: 'rating', number });
  expect(changed('states', 'tasks', { state: 'open' }).filter).toEqual(allOf(OPEN));
});

test('a spelling can be undone', () => {
  const undone = (name) => chip(name, '“boiler” for “bolier”').removed();
  expect(undone('latest')).toMatchObject({ subject: 'bolier log v2', log: 'bolier', spellings: [] });
  expect(undone('mentions').filter).toEqual(allOf({ kind: 'words', words: 'bolier' }));
  expect(undone('note')).toMatchObject({ intent: 'look-up', subject: 'Summarise bolier', spellings: [] });
});

test.each([
  ['overdue', 'open tasks'],
  ['month', 'summary'],
  ['month', 'May 2026'],
  ['months', 'comparing May 2026 and June 2026'],
  ['day', '31 May 2026'],
])("%s without %j is a look-up of the question's words", (name, label) => {
  expect(chip(name, label).removed()).toEqual(asked(ASKED[name].question).plan);
});

test('no run of edits gives nonsense, or changes the plan that it began with', async () => {
  const day = fc.constantFrom(ALL_DAYS.from, MAY.from, MAY.to, JUNE.to, ALL_DAYS.to);
  const step = fc.record({
    at: fc.nat(),
    removes: fc.boolean(),
    text: fc.constantFrom('', ' ', '#', '(', 'May', '$& (a', 'roof'),
    days: fc.record({ from: day, to: day }),
    state: fc.constantFrom('open', 'done', undefined),
    number: fc.record({ is: fc.constantFrom('<', '='), than: fc.constantFrom(0, -1.5, NaN, Infinity) }),
  });
  const before = structuredClone(ASKED);
  const property = fc.property(fc.constantFrom(...Object.values(ASKED)), fc.array(step), (start, steps) => {
    let { plan } = start;
    for (const { at, removes, ...value } of steps) {
      const chips = chipsOf({ plan }, start.question);
      if (chips.length === 0) return;
      const { removed, edit } = chips[at % chips.length];
      plan = planSchema.parse(edit && !removes ? edit.changed({ ...edit.field, ...value }) : removed());

      const narrows = partsOf(plan.filter).some(({ kind }) => kind !== 'not');
      const hasAim = { summarise: narrows, 'look-up': narrows || /\w/.test(plan.subject) || plan.when !== undefined };
      expect(hasAim[plan.intent]).not.toBe(false);
      const ranges = [plan.when, ...conditionsIn(plan.filter).map(({ days }) => days)];
      expect(ranges.filter((days) => days && days.from > days.to)).toEqual([]);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
  expect(ASKED).toEqual(before);
});
