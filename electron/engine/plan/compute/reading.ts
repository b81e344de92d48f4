import type { Computation, Operation, RecordSource } from '../../../../shared/computation';
import type { Plan } from '../../../../shared/plan';
import type { Features } from '../../base/choice';
import type { Column } from '../../notes/records/column';
import { dimensionOf } from '../../text/figure-words';
import type { Cue } from '../../text/language-file';
import { anyHas } from '../tokens';
import type { Request, Word } from './request';

/** One way of taking a question as a computation, with what speaks for it. */
export interface Reading extends Pick<Plan, 'subject' | 'filter' | 'unmatched' | 'names'> {
  compute: Computation;
  features: Features;
}

// Log-chances are divided by this, so that every feature is of about the same size.
const LOG_SCALE = 3;

export const scaled = (chance: number): number => Math.log(chance + 0.001) / LOG_SCALE;

/** "How many eggs" is a count or a sum, as the log has a row for each egg or a column of eggs. */
export function chanceOf(op: Operation, { chances }: Request): number {
  return op === 'count' || op === 'sum' ? chances.count + chances.sum : chances[op];
}

const OPERATION_CUES: [Cue, Operation][] = [
  ['mean', 'mean'],
  ['most', 'max'],
  ['least', 'min'],
  ['first', 'first'],
  ['last', 'last'],
  ['times', 'count'],
  ['series', 'series'],
  ['change', 'change'],
  ['fall', 'change'],
  ['total', 'sum'],
];

export const cuedOperations = ({ isCued }: Request): Operation[] =>
  OPERATION_CUES.flatMap(([cue, op]) => (isCued(cue) ? op : []));

export function operationFeaturesOf(op: Operation, request: Request): Features {
  const isOpen = request.words.some(
    ({ isCounted, cues }) => isCounted && !cues.includes('times') && !cues.includes('day'),
  );
  return {
    operation: scaled(chanceOf(op, request)),
    ownOperation: scaled(isOpen ? chanceOf(op, request) : request.chances[op]),
    cuedOperation: Number(cuedOperations(request).includes(op)),
    meanIgnored: Number(op !== 'mean' && request.isCued('mean')),
    sumOfTimes: Number(op === 'sum' && request.isCued('times', 'day') && !request.unit && !request.flow),
    countOfUnit: Number(op === 'count' && request.unit !== undefined),
    extreme: Number(op === 'min' || op === 'max'),
    firstOrLast: Number(op === 'first' || op === 'last'),
    series: Number(op === 'series'),
  };
}

/** `grouping` is a column that the question names after "by" or "which". */
export function computationFor(
  op: Operation,
  from: RecordSource,
  request: Request,
  column?: Column,
  grouping?: { word: Word; column: string },
): Computation {
  const { period, unit, flow, isCued } = request;
  const groups = period?.groups ?? grouping?.word.groups;
  const by = period ? { period: period.period } : grouping && { column: grouping.column };
  const base = { from, of: column?.name, unit, flow, isFall: (op === 'change' && isCued('fall')) || undefined };
  const isExtreme = op === 'min' || op === 'max';
  // Money and distances add up, and a pulse does not.
  const addsUp =
    !column ||
    (!column.isRunning && (column.isMoney === true || dimensionOf(column.unit) === 'distance' || flow !== undefined));
  if (by && groups === 'which' && isExtreme) return { ...base, op: addsUp ? 'sum' : 'mean', by, overGroups: op };
  if (period && groups === 'each' && op === 'mean' && addsUp) return { ...base, op: 'sum', by, overGroups: op };
  const asksDay =
    (op === 'count' && isCued('day')) ||
    (isExtreme && isCued('when')) ||
    (isExtreme && anyHas(request.wording.tokens, 'asksChoice') && !column?.isMoney);
  // What a meter has used is the change in its readings.
  const meant = op === 'sum' && column?.isRunning ? 'change' : op;
  return { ...base, op: meant, by: groups === 'each' ? by : undefined, asksDay: asksDay || undefined };
}
