// One line of figures for each log, so that a bank export takes no more room in a review than one day does.
import type { DayRange } from '../../../../shared/answer';
import type { Computation, RecordSource } from '../../../../shared/computation';
import { describeResult, headlineOf } from '../../../../shared/describe-figure';
import { counted } from '../../../../shared/describe-work';
import { outcomeOf, wholeTally, type Figure } from '../../../../shared/figure';
import type { Plan } from '../../../../shared/plan';
import { readColumn, type Column } from '../../notes/records/column';
import { means } from '../../plan/list/vocabulary';
import type { Searcher } from '../../search/searcher';
import type { StoredTable } from '../../store/table-store';
import { dimensionOf } from '../../text/figure-words';
import { compute } from '../compute/compute';
import { named, placed, type Line, type LineReader, type Placed } from './line';

// Each figure is a pass over the log's rows.
const MAX_LOGS = 12;
const MAX_COLUMNS = 3;
// So few rows are events, and say more than their average would.
const ROWS_QUOTED = 2;
// A property that fewer notes have is no log.
const MIN_READINGS = 3;

export interface LogTools {
  searcher: Searcher;
  reader: LineReader;
  plan: Plan;
}

async function figureOf({ searcher, plan }: LogTools, computation: Computation): Promise<Figure | undefined> {
  const { obstacle, unit, columns, rows, rest } = await compute(searcher, { ...plan, compute: computation });
  const figure = { computation, unit, columns, rows, rest, scope: '' };
  return obstacle || wholeTally(figure).count === 0 || !outcomeOf(figure) ? undefined : figure;
}

function rowsOf({ searcher, reader }: LogTools, { rows }: Figure, count: number): Line[] {
  return rows
    .filter(({ isCounted }) => isCounted)
    .slice(0, count)
    .flatMap(({ citation }) => reader.at({ ...citation, noteId: searcher.index.notes.get(citation.path)?.id ?? 0 }));
}

/** Money and distances add up. Most other readings, such as a weight, do not. */
async function describeColumn(tools: LogTools, from: RecordSource, column: Column): Promise<string[]> {
  const addsUp = column.isMoney || dimensionOf(column.unit) === 'distance';
  const computation: Computation = { op: addsUp ? 'sum' : 'mean', from, of: column.name };
  const figure = await figureOf(tools, column.isMoney ? { ...computation, flow: 'spent' } : computation);
  if (!figure) return [];

  const earned = column.isMoney ? await figureOf(tools, { ...computation, flow: 'earned' }) : undefined;
  const [out, back] = [figure, earned].map((it) => it && describeResult(outcomeOf(it) ?? {}, it));
  if (back && back !== out) return [`${out} out, ${back} in`];
  return [headlineOf(figure).replace(/^./, (first) => first.toLowerCase())];
}

async function tableLines(tools: LogTools, { source, columns }: StoredTable): Promise<Placed[]> {
  const all = await figureOf(tools, { op: 'count', from: source });
  if (!all) return [];
  const { count } = wholeTally(all);
  const rows = rowsOf(tools, all, ROWS_QUOTED);
  if (count <= ROWS_QUOTED) return rows.map((row): Placed => ({ ...named(row), section: 'logs' }));

  const numeric = columns.filter(({ kind, isRunning }) => kind === 'number' && !isRunning).slice(0, MAX_COLUMNS);
  const figures = await Promise.all(numeric.map((column) => describeColumn(tools, source, column)));
  const text = `${source.name || 'Table'}: ${[counted(count, 'row'), ...figures.flat()].join('; ')}`;
  return rows.slice(0, 1).map((row): Placed => ({ ...row, text, section: 'logs' }));
}

export async function logLines(tools: LogTools, periods: DayRange[]): Promise<Placed[]> {
  const isDuring = ({ days }: StoredTable): boolean =>
    periods.some(({ from, to }) => days && days.from <= to && from <= days.to);
  const tables = tools.searcher.index.tables.all().filter(isDuring);
  const bySource = Map.groupBy(
    tables.sort((a, b) => b.size - a.size),
    ({ source }) => JSON.stringify(source),
  );
  const logs = [...bySource.values()].flatMap((own) => own.slice(0, 1)).slice(0, MAX_LOGS);
  return (await Promise.all(logs.map((table) => tableLines(tools, table)))).flat();
}

/** A number that the daily notes keep as a property, such as hours of sleep, is a log too. */
export async function propertyLines(tools: LogTools, properties: Line[]): Promise<Placed[]> {
  const byKey = Map.groupBy(properties, ({ fact }) => fact?.key ?? '');
  const lines = [...byKey].slice(0, MAX_LOGS).map(async ([key, own]): Promise<Placed[]> => {
    const values = own.map(({ fact }) => fact?.value ?? '');
    const { column } = readColumn(key, values, {});
    const [first] = own;
    if (!first || own.length < MIN_READINGS || column.kind !== 'number' || means(key, 'madeOn')) return [];
    const figures = await describeColumn(tools, { kind: 'properties' }, column);
    return figures.map((figure) => ({
      ...placed('logs', { ...first, text: `${key}: ${counted(own.length, 'value')}; ${figure}` }),
      days: undefined,
    }));
  });
  return (await Promise.all(lines)).flat();
}
