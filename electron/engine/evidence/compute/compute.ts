// Reads every record that a computation is about. shared/tally.ts does the arithmetic.
import { needsDays, needsNumbers, type Computation, type Period } from '../../../../shared/computation';
import { counted } from '../../../../shared/describe-work';
import { FootnoteError } from '../../../../shared/errors';
import type { Figure } from '../../../../shared/figure';
import type { Plan } from '../../../../shared/plan';
import { merged, NOTHING, tallyOf } from '../../../../shared/tally';
import { memoise } from '../../base/memoise';
import type { Searcher } from '../../search/searcher';
import { weekOf } from '../../text/days';
import { converted, dimensionOf } from '../../text/figure-words';
import type { Computed } from '../evidence';
import { diaryRecords } from './diary/diary-records';
import { propertyRecords } from './property-records';
import { UNREAD, type Entry, type Records } from './records';
import { tableRecords } from './table-records';

// A chat keeps its answers whole, and nobody reads further.
const MAX_ROWS = { counted: 1000, leftOut: 100 };

/** Money is given as a positive amount. Where it goes both ways, spending has the sign that most records have. */
function keepOneWay(entries: Entry[], { flow }: Computation): void {
  const signs = entries.map(({ number = 0 }) => Math.sign(number));
  const usual = signs.reduce((sum, sign) => sum + sign, 0) > 0 ? 1 : -1;
  const goesBothWays = signs.includes(1) && signs.includes(-1);
  // Whatever most records are, a bank writes money that comes in without a minus.
  const wanted =
    flow === 'earned'
      ? 1
      : flow === 'spent' && signs.filter((sign) => sign < 0).length * 4 >= signs.length
        ? -1
        : usual;
  for (const entry of entries) {
    if (entry.number === undefined) continue;
    if (goesBothWays && Math.sign(entry.number) === -wanted) {
      entry.why ??= 'money going the other way';
      // If the user counts a refund, it takes away from the total.
      entry.number = -Math.abs(entry.number);
    } else entry.number = Math.abs(entry.number);
  }
}

function countEachDayOnce(entries: Entry[]): void {
  const seen = new Set<string>();
  for (const entry of entries) {
    if (entry.why !== undefined || entry.day === undefined) continue;
    if (seen.has(entry.day)) entry.why = 'that day is counted already';
    seen.add(entry.day);
  }
}

function groupByPeriod(entries: Entry[], period: Period): void {
  const weekStart = memoise((day: string) => weekOf(day).from);
  const startOf = {
    week: weekStart,
    month: (day: string) => `${day.slice(0, 7)}-01`,
    year: (day: string) => `${day.slice(0, 4)}-01-01`,
  }[period];
  for (const entry of entries) entry.group = entry.day && startOf(entry.day);
}

/** The records that decide the figure come first, so that they are among those shown. */
function inOrder<T extends Entry>(entries: T[], { op }: Computation): T[] {
  const byDay = entries.toSorted((a, b) => ((a.day ?? '') < (b.day ?? '') ? -1 : Number(a.day !== b.day)));
  if (op === 'min' || op === 'max')
    return byDay.sort((a, b) => ((a.number ?? 0) - (b.number ?? 0)) * (op === 'min' ? 1 : -1));
  return op === 'last' ? byDay.reverse() : byDay;
}

/** A long series is shown by records that are evenly spread over it. */
function chosenToShow<T extends Entry>(entries: T[], { op }: Computation): T[] {
  const { counted: most } = MAX_ROWS;
  if (entries.length <= most || (op !== 'series' && op !== 'change')) return entries.slice(0, most);
  return Array.from(
    { length: most },
    (_, i) => entries[Math.round((i * (entries.length - 1)) / (most - 1))] ?? [],
  ).flat() as T[];
}

function restOf(entries: Entry[]): Figure['rest'] {
  return [...Map.groupBy(entries, ({ group }) => group)].map(([group, all]) => ({
    ...all.reduce((tally, { day, number, order }) => merged(tally, tallyOf({ day, number, order })), NOTHING),
    group,
  }));
}

function computedFrom<T extends Entry>(records: Records<T>, compute: Computation): Computed {
  const { entries, columns, paths, isKept, obstacle } = records;
  const { op, by, asksDay } = compute;
  const isConvertible = records.unit !== undefined && converted(1, records.unit, compute.unit) !== undefined;
  // Bare numbers are taken to be in the unit that was asked for, but pounds of weight are no money.
  const assumed = dimensionOf(compute.unit) === 'money' && !records.isMoney ? undefined : compute.unit;
  const unit = (isConvertible && compute.unit) || (records.unit ?? assumed);
  if (isConvertible && unit !== records.unit)
    for (const entry of entries) entry.number &&= converted(entry.number, records.unit, unit);
  if (records.isMoney && needsNumbers(op)) keepOneWay(entries, compute);
  if (by && 'period' in by) groupByPeriod(entries, by.period);
  if (op === 'count' && asksDay) countEachDayOnce(entries);
  if (needsDays(op)) for (const entry of entries) entry.why ??= entry.day === undefined ? 'no date' : undefined;

  for (const [i, entry] of entries.entries()) entry.order = i;

  const ordered = inOrder(entries, compute);
  const included = ordered.filter(({ why }) => why === undefined);
  const leftOut = ordered.filter(({ why }) => why !== undefined);
  const chosen = new Set(chosenToShow(included, compute));
  const shown = [...chosen, ...leftOut.slice(0, MAX_ROWS.leftOut)];
  const rows = records.show(shown).map(({ cells, citation }, i) => {
    const { day, number, order, group, why } = shown[i] ?? {};
    return { day, number, order, group, why, cells, citation: { ...citation, n: i + 1 }, isCounted: why === undefined };
  });
  const unread = leftOut.filter(({ why }) => why === UNREAD).length;
  const remarks = [
    ...records.remarks,
    ...(unread > 0 ? [`${counted(unread, 'record')} had ${UNREAD}, so this may be incomplete.`] : []),
  ];
  return {
    kind: 'figure',
    unit,
    columns,
    rows,
    rest: restOf(included.filter((it) => !chosen.has(it))),
    paths,
    isKept,
    remarks,
    obstacle,
  };
}

export async function compute(searcher: Searcher, plan: Plan): Promise<Computed> {
  const { index } = searcher;
  const { compute: computation, filter } = plan;
  if (!computation) throw new FootnoteError('bad-request', 'The plan does not say what to compute.');
  const { from } = computation;
  if (from.kind === 'diary') return computedFrom(await diaryRecords(searcher, plan, computation), computation);
  return index.snapshot(() =>
    from.kind === 'table'
      ? computedFrom(tableRecords(index, from, computation, filter), computation)
      : computedFrom(propertyRecords(index, computation, filter), computation),
  );
}
