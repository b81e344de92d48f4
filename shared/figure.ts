// A computed answer with its work: the rows that went into it, and those that were left out.
import type { Citation } from './answer';
import type { Computation } from './computation';
import { merged, NOTHING, resultOf, tallyOf, type Point, type Tally } from './tally';

export interface FigureRow extends Point {
  /** The first day of its week, month or year, or its cell in the column that is grouped by. */
  group?: string;
  /** One for each of the figure's `columns`. */
  cells: string[];
  citation: Citation;
  isCounted: boolean;
  /** Why Footnote left it out. The user may count it all the same. */
  why?: string;
}

export interface Figure {
  computation: Computation;
  unit?: string;
  /** Where the records are from, and which were taken: "in Ride log, from May 2026". */
  scope: string;
  columns: string[];
  rows: FigureRow[];
  /** The records that count but are too many to show, group by group. */
  rest: (Tally & { group?: string })[];
}

export interface Group extends Point {
  group: string;
  count: number;
}

function talliesOf({ rows, rest }: Figure): Figure['rest'] {
  const counted = rows.filter(({ isCounted }) => isCounted);
  return [...counted.map(({ day, number, order, group }) => ({ ...tallyOf({ day, number, order }), group })), ...rest];
}

export const wholeTally = (figure: Figure): Tally => talliesOf(figure).reduce(merged, NOTHING);

function resultFor({ op, isFall }: Computation, tally: Tally): Point | undefined {
  const result = resultOf(op, tally);
  return op === 'change' && isFall && result?.number ? { number: -result.number } : result;
}

/** Periods come in order, and a column's values with the largest figure first. */
export function groupsOf(figure: Figure): Group[] {
  const { by } = figure.computation;
  if (!by) return [];
  const groups = [...Map.groupBy(talliesOf(figure), ({ group = '' }) => group)].flatMap(([group, tallies]) => {
    const tally = tallies.reduce(merged, NOTHING);
    const result = resultFor(figure.computation, tally);
    return result ? { ...result, group, count: tally.count } : [];
  });
  return groups.sort((a, b) => ('period' in by ? a.group.localeCompare(b.group) : (b.number ?? 0) - (a.number ?? 0)));
}

/** The one figure that answers, with the group that has it where the least or the most was asked for. */
export function outcomeOf(figure: Figure): (Point & { group?: string }) | undefined {
  const { overGroups } = figure.computation;
  if (!overGroups) return resultFor(figure.computation, wholeTally(figure));
  return resultOf(overGroups, groupsOf(figure).map(tallyOf).reduce(merged, NOTHING));
}

export function withRowCounted(figure: Figure, n: number, isCounted: boolean): Figure {
  return { ...figure, rows: figure.rows.map((row) => (row.citation.n === n ? { ...row, isCounted } : row)) };
}
