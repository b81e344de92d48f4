// What a figure's chart shows, if a chart helps.
import type { Citation } from '../../shared/answer';
import { describeAmount, describeDay, describeGroup, describeResult } from '../../shared/describe-figure';
import { groupsOf, type Figure } from '../../shared/figure';

export interface ChartPoint {
  label: string;
  /** For a line: milliseconds since 1970, so that a gap in the log shows as one. */
  time?: number;
  number: number;
  /** The number with its unit. */
  text: string;
  /** The row that a click opens. For a bar, it is the first of its group. */
  citation?: Citation;
}

export interface ChartData {
  kind: 'bars' | 'line';
  points: ChartPoint[];
}

// A column's values come largest first, and the tail of a long list is too thin to read.
const MAX_VALUE_BARS = 20;

function barsOf(figure: Figure): ChartPoint[] {
  const { computation, rows } = figure;
  const bars = groupsOf(figure).map((it) => ({
    label: describeGroup(it.group, computation),
    number: it.number ?? 0,
    text: describeResult(it, figure),
    citation: rows.find(({ group = '', isCounted }) => isCounted && group === it.group)?.citation,
  }));
  return computation.by && 'column' in computation.by ? bars.slice(0, MAX_VALUE_BARS) : bars;
}

function lineOf({ rows, unit }: Figure): ChartPoint[] {
  const points = rows.flatMap(({ day, number, isCounted, citation }) => {
    if (!isCounted || day === undefined || number === undefined) return [];
    return {
      label: describeDay(day),
      time: Date.parse(`${day}T12:00`),
      number,
      text: describeAmount(number, unit),
      citation,
    };
  });
  return points.sort((a, b) => a.time - b.time);
}

export function chartOf(figure: Figure): ChartData | undefined {
  const { op, by } = figure.computation;
  if (op === 'first' || op === 'last' || (!by && op !== 'series' && op !== 'change')) return undefined;
  const chart: ChartData = by ? { kind: 'bars', points: barsOf(figure) } : { kind: 'line', points: lineOf(figure) };
  return chart.points.length > 1 ? chart : undefined;
}
