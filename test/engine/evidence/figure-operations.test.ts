import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { groupsOf } from '../../../shared/figure';
import { openNotes } from '../../support/engine';
import { tempFolder } from '../../support/places';

const KINDS = ['oak', 'ash', 'elm'];
const day = fc.integer({ min: 0, max: 400 }).map((n) => new Date(Date.UTC(2024, 0, 1 + n)).toISOString().slice(0, 10));
const row = fc.record({
  day,
  kind: fc.constantFrom(...KINDS),
  height: fc.option(
    fc.integer({ min: -500, max: 5000 }).map((n) => n / 10),
    { freq: 8 },
  ),
});
const condition = fc.record({
  kind: fc.option(fc.constantFrom(...KINDS)),
  isNegated: fc.boolean(),
  over: fc.option(fc.integer({ min: 0, max: 300 })),
  from: fc.option(day),
});

function filterOf({ kind, isNegated, over, from }) {
  const isKind = { kind: 'property', key: 'Tree', value: kind };
  const parts = [
    kind && (isNegated ? { kind: 'not', of: isKind } : isKind),
    over !== null && { kind: 'property', key: 'Height', number: { is: '>', than: over } },
    from && { kind: 'days', days: { from, to: '9999-12-31' } },
  ];
  return { kind: 'all', of: parts.filter(Boolean) };
}

function passes(it, { kind, isNegated, over, from }) {
  if (kind && (it.kind === kind) === isNegated) return false;
  if (over !== null && !(it.height !== null && it.height > over)) return false;
  return !from || it.day >= from;
}

function byPlainLoop(op, rows) {
  const byDay = rows.toSorted((a, b) => a.day.localeCompare(b.day));
  const heights = [];
  let sum = 0;
  for (const { height } of byDay) {
    if (height === null) continue;
    heights.push(height);
    sum += height;
  }
  if (op === 'count') return rows.length;
  if (op === 'first' || op === 'last') return byDay.at(op === 'first' ? 0 : -1)?.day;
  if (heights.length < (op === 'change' ? 2 : 1)) return undefined;
  return {
    sum,
    mean: sum / heights.length,
    min: Math.min(...heights),
    max: Math.max(...heights),
    change: heights.at(-1) - heights[0],
  }[op];
}

const near = (value) => (typeof value === 'number' ? expect.closeTo(value, 4) : value);
const textOf = (rows) =>
  ['Date,Tree,Height', ...rows.map((it) => `${it.day},${it.kind},${it.height?.toFixed(1) ?? ''}`)].join('\n');

async function treeLog() {
  const { call } = await openNotes({}, { settings: { optionalModels: false } });
  let folder;
  const from = { kind: 'table', name: 'Trees', columns: ['Date', 'Tree', 'Height'] };
  return {
    async write(rows) {
      folder = await call('openFolder', { path: tempFolder({ 'Trees.csv': textOf(rows) }) });
      await call('index', { folder });
    },
    work(op, filter, by) {
      const compute = { op, from, by, of: ['count', 'first', 'last'].includes(op) ? undefined : 'Height' };
      return call('ask', {
        folder,
        question: '?',
        quotes: true,
        plan: { intent: 'compute', language: 'en', today: '2026-01-01', subject: '', filter, compute },
      });
    },
  };
}

test('each operation gives what a plain loop gives, whole and in groups', async () => {
  const log = await treeLog();
  const table = fc
    .array(row, { minLength: 5, maxLength: 30 })
    .filter((rows) => rows.some(({ height }) => height !== null));
  const property = fc.asyncProperty(table, condition, async (rows, wanted) => {
    await log.write(rows);
    const kept = rows.filter((it) => passes(it, wanted));
    for (const op of ['count', 'sum', 'mean', 'min', 'max', 'first', 'last', 'change']) {
      expect([op, (await log.work(op, filterOf(wanted))).value]).toEqual([op, near(byPlainLoop(op, kept))]);
    }
    for (const [by, groupOf] of [
      [{ period: 'month' }, (it) => `${it.day.slice(0, 7)}-01`],
      [{ column: 'Tree' }, (it) => it.kind],
    ]) {
      const { figure } = await log.work('mean', filterOf(wanted), by);
      const groups = Map.groupBy(
        kept.filter(({ height }) => height !== null),
        groupOf,
      );
      expect(Object.fromEntries(figure ? groupsOf(figure).map(({ group, number }) => [group, number]) : [])).toEqual(
        Object.fromEntries([...groups].map(([group, own]) => [group, near(byPlainLoop('mean', own))])),
      );
    }
  });
  await fc.assert(property, { seed: 16, numRuns: 25 });
});

test('rows that are too many to show still count, and the answer says so', async () => {
  const log = await treeLog();
  const rows = await fc.sample(row, { seed: 16, numRuns: 1500 });
  await log.write(rows);
  for (const op of ['count', 'sum', 'mean', 'min', 'max', 'first', 'last', 'change']) {
    const { value, figure, notices } = await log.work(op, { kind: 'all', of: [] });
    expect([op, value, figure.rows.length]).toEqual([op, near(byPlainLoop(op, rows)), 1000]);
    expect(notices).toEqual([expect.stringContaining('more rows went into the figure')]);
  }
});
