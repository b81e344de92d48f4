// A computation and its figure in words.
import { whereaboutsOf, type Answer, type Sentence } from './answer';
import { needsNumbers, type Computation, type Operation } from './computation';
import { describeDays, describePeriod } from './describe-days';
import { counted } from './describe-work';
import { groupsOf, outcomeOf, wholeTally, type Figure, type FigureRow } from './figure';
import type { Point } from './tally';

export const OPERATION_NAMES: Record<Operation, string> = {
  count: 'count',
  sum: 'total',
  mean: 'average',
  min: 'lowest',
  max: 'highest',
  first: 'first',
  last: 'last',
  change: 'change',
  series: 'over time',
};

const CURRENCY_SIGN = /^\p{Sc}$/u;
const MONTHS = new Intl.DateTimeFormat('en-GB', { month: 'long', year: 'numeric' });

export const describeDay = (day: string): string => describeDays({ from: day, to: day });

export function describeAmount(number: number, unit = ''): string {
  const isMoney = CURRENCY_SIGN.test(unit);
  const digits = Math.abs(number).toLocaleString('en-GB', {
    minimumFractionDigits: isMoney && !Number.isInteger(number) ? 2 : 0,
    maximumFractionDigits: Math.abs(number) < 1 ? 4 : 2,
  });
  return `${number < 0 ? '−' : ''}${isMoney ? unit + digits : `${digits} ${unit}`.trim()}`;
}

export function describeGroup(group: string, { by }: Computation): string {
  if (group === '') return by && 'period' in by ? 'No date' : '(empty)';
  if (!by || 'column' in by) return group;
  if (by.period === 'week') return `Week of ${describeDay(group)}`;
  return by.period === 'month' ? MONTHS.format(new Date(`${group}T12:00`)) : group.slice(0, 4);
}

export const groupingOf = ({ by }: Computation): string | undefined => by && ('period' in by ? by.period : by.column);

export function describeSource({ from }: Computation): string {
  return from.kind === 'table' ? from.name : { properties: 'notes’ properties', diary: 'dated entries' }[from.kind];
}

const isDayWanted = ({ op, asksDay, overGroups }: Computation): boolean =>
  op === 'first' || op === 'last' || (asksDay === true && !overGroups && (op === 'min' || op === 'max'));

/** A result with its unit, or its day. */
export function describeResult({ day, number = 0 }: Point, { computation: { op, isFall }, unit }: Figure): string {
  if (op === 'first' || op === 'last') return day ? describeDay(day) : '';
  const sign = op === 'change' && !isFall && number > 0 ? '+' : '';
  return sign + describeAmount(number, op === 'count' ? '' : unit);
}

/** A column's name, without the unit that the figure has anyway. */
function quantityOf({ computation: { op, of = '' }, unit }: Figure): string {
  const name = unit ? of.replace(/ *[([].*[)\]]$/, '') : of;
  return op === 'count' || name === unit || name.toLowerCase() === OPERATION_NAMES[op]
    ? ''
    : name.replace(/^\p{Lu}\p{Ll}/u, (start) => start.toLowerCase());
}

/** Such as "Total distance: 368.9 km". */
export function headlineOf(figure: Figure): string {
  const { computation } = figure;
  const { op, overGroups, asksDay } = computation;
  const outcome = outcomeOf(figure);
  if (!outcome) return op === 'change' ? 'A change needs two readings' : 'Nothing to work out';
  const change = computation.isFall ? 'fall' : 'change';
  const name =
    { count: asksDay ? 'days' : 'count', series: 'latest', change: quantityOf(figure) ? `${change} in` : change }[
      op as string
    ] ?? OPERATION_NAMES[op];
  const label = [overGroups && OPERATION_NAMES[overGroups], name, quantityOf(figure)];
  const per = overGroups ? ` per ${groupingOf(computation)}` : '';
  const day = op !== 'first' && op !== 'last' && outcome.day ? `, on ${describeDay(outcome.day)}` : '';
  const where = outcome.group === undefined ? day : `, ${describeGroup(outcome.group, computation)}`;
  const words = `${label.filter(Boolean).join(' ')}${per}: ${describeResult(outcome, figure)}${where}`;
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Such as "From 9 rows in Ride log, from July 2026". */
export function basisOf(figure: Figure): string {
  const { count, first, last } = wholeTally(figure);
  const { op, from } = figure.computation;
  const noun = { table: 'row', properties: 'value', diary: 'line' }[from.kind];
  const ends =
    op === 'change' && first?.day && last?.day ? `, ${describePeriod({ from: first.day, to: last.day })}` : '';
  return `From ${counted(count, noun)} ${figure.scope}${ends}`;
}

export function describeRow({ cells }: FigureRow, { columns, computation }: Figure): string {
  const isNamed = computation.from.kind === 'table';
  return cells.flatMap((cell, i) => (cell === '' ? [] : isNamed ? `${columns[i]}: ${cell}` : cell)).join(' · ');
}

/** The parts of an answer that follow from its figure. They are made again whenever a row is ticked. */
export function answerWith(figure: Figure): Partial<Answer> {
  const { computation } = figure;
  const outcome = outcomeOf(figure);
  const rows = figure.rows.filter(({ isCounted }) => isCounted);
  const sentences = rows.map((row, i): Sentence => ({
    lead: i > 0 ? '\n- ' : '- ',
    text: describeRow(row, figure),
    support: 'supported',
    citations: [row.citation],
  }));
  const groups = groupsOf(figure).map((it) => `${describeGroup(it.group, computation)}: ${describeResult(it, figure)}`);
  const lines = rows.map((row) => `- ${describeRow(row, figure)} [${row.citation.n}]`);
  const reading = `${headlineOf(figure)}. ${basisOf(figure)}`;
  const body = [groups, lines].flatMap((part) => part.join('\n') || []).join('\n\n');
  const toHit = ({ citation: { n, path, start, end, quote, ...rest } }: FigureRow): Answer['sources'][number] => ({
    n,
    path,
    start,
    end,
    ...whereaboutsOf(rest),
    text: quote,
    score: 1,
  });
  return {
    figure,
    reading,
    text: body ? `${reading}:\n\n${body}` : `${reading}.`,
    sentences,
    sources: rows.map(toHit),
    nearest: figure.rows.filter(({ isCounted }) => !isCounted).map(toHit),
    value: isDayWanted(computation) ? outcome?.day : outcome?.number,
    unit: isDayWanted(computation) || computation.op === 'count' ? undefined : figure.unit,
  };
}

/** Such as "Subtotal in Work / invoices". */
export function describeAlternative({ compute }: { compute: Computation }): string {
  const what = needsNumbers(compute.op) && compute.of ? `${compute.of} in ` : '';
  return `${what}${describeSource(compute)}`;
}

export const offerOf = (other: { compute: Computation }): string => `You may have meant ${describeAlternative(other)}.`;
