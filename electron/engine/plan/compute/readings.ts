// Every way in which a question could be asked of a log, each with what speaks for it.
import { needsDays, needsNumbers, type Computation, type Operation } from '../../../../shared/computation';
import { allOf, type Filter } from '../../../../shared/filter';
import type { Features } from '../../base/choice';
import type { Column } from '../../notes/records/column';
import { converted, cuesIn, dimensionOf } from '../../text/figure-words';
import { boundsOn, daysFilter, valuesFilter } from './conditions';
import { columnFeatures, countedFeatures, placeFeatures, restFeatures, UNLIKE, valueFeatures } from './features';
import { AKIN, bySpelling } from './likeness';
import { groupingIn, highest, linksTo, type Links } from './links';
import type { Log, Value } from './log';
import { computationFor, operationFeaturesOf, type Reading } from './reading';
import type { Request, Word } from './request';
import type { Surroundings } from './surroundings';

function subsetsOf<T>([first, ...rest]: T[]): T[][] {
  return first === undefined ? [[]] : subsetsOf(rest).flatMap((subset) => [subset, [first, ...subset]]);
}

/** Kilometres are in no column of money or of minutes, and what came in is in no column of debits. */
function canHold(column: Column, { unit, flow, isCued }: Request): boolean {
  const cues = cuesIn(column.name);
  if (flow && !cues.includes(flow) && cues.includes(flow === 'spent' ? 'earned' : 'spent')) return false;
  if (unit === undefined || dimensionOf(unit) === 'money') return true;
  return column.isMoney ? isCued('money', 'spent', 'earned') : converted(1, column.unit, unit) !== undefined;
}

/** A count needs no column. With one, it is of the records that have something in it. */
function columnsFor(op: Operation, rest: Word[], { log, request, toColumn }: Links): (Column | undefined)[] {
  // Ratings do not add up.
  const isMeaningless = ({ name }: Column): boolean =>
    op === 'sum' && cuesIn(name).includes('rating') && !request.isCued('rating');
  if (needsNumbers(op))
    return log.columns.filter(
      (column) => column.kind === 'number' && canHold(column, request) && !isMeaningless(column),
    );
  const isNamed = (column: Column): boolean => rest.some((word) => toColumn(word, column) >= AKIN);
  if (log.source.kind === 'properties') return log.columns.filter(isNamed);
  return [undefined, ...log.columns.filter((column) => column.kind === 'number' && isNamed(column))];
}

export async function readingsIn(
  log: Log,
  request: Request,
  ops: Operation[],
  surroundings: Surroundings,
): Promise<Reading[]> {
  const { meanings } = surroundings;
  const links = await linksTo(log, request, meanings);
  const grouping = groupingIn(links);
  const place = placeFeatures(links, surroundings);
  const isKnown = ({ from, to }: { from: string; to: string }): boolean =>
    log.days !== undefined && from <= log.days.to && to >= log.days.from;
  const days = daysFilter(request, isKnown);
  const isOutOfSpan = request.times.some(({ time }) => !time.ranges.some(isKnown));

  function readingsWith(chosen: Value[], op: Operation, values: Filter, filled: number[] | undefined): Reading[] {
    const isOverTime = request.times.length > 0 || request.period || needsDays(op);
    if (isOverTime && !log.days) return [];
    const free = request.words.filter(
      (word) => word !== grouping?.word && !chosen.some((value) => value.word === word),
    );
    return columnsFor(op, free, links).flatMap((column) => {
      const numbers = log.columns.filter(({ kind, isRunning }) => kind === 'number' && !isRunning);
      const bounds = boundsOn(log, request, meanings, column ?? (numbers.length === 1 ? numbers[0] : undefined));
      const isEmpty = column !== undefined && filled?.[log.columns.indexOf(column)] === 0;
      const isBoundTwice = column && !needsNumbers(op) && request.bounds.length > 0 && log.source.kind === 'table';
      if (!bounds || isEmpty || isBoundTwice) return [];
      const isCountOfNumbers =
        !needsNumbers(op) &&
        free.some((word) => !bounds.named.includes(word) && numbers.some((it) => links.toColumn(word, it) >= AKIN));
      const features: Features = {
        [log.source.kind]: 1,
        ...operationFeaturesOf(op, request),
        ...valueFeatures(chosen, links),
        ...restFeatures(free, chosen, column, links, surroundings),
        ...countedFeatures(op, column, links),
        ...place,
        ...(column && needsNumbers(op) ? columnFeatures(column, free, filled ?? [], links) : { noColumn: 1 }),
        countOfNumbers: Number(op === 'count' && isCountOfNumbers),
        countInColumn: Number(!needsNumbers(op) && column !== undefined),
        changeOfRunning: Number(op === 'change' && column?.isRunning === true),
        changeOfDistances: Number(op === 'change' && !column?.isRunning && dimensionOf(column?.unit) === 'distance'),
        boundNamed: Number(bounds.named.length > 0),
        grouped: Number(grouping !== undefined),
        noRecords: Number(!filled),
        outOfSpan: Number(isOutOfSpan),
        undated: Number(!log.days),
      };
      // With a word that it cannot place and none that it can, the question is about something else.
      if (features['unanchored']) return [];
      const compute: Computation = computationFor(op, log.source, request, column, grouping);
      const unmatched = free
        .filter((word) => !word.isAsking && !word.isVerb && !word.isAside && isStranger(word))
        .map(({ text }) => text);
      return { subject: '', filter: allOf(values, bounds.filter, days), compute, unmatched, features };
    });
  }
  const isStranger = (word: Word): boolean =>
    highest([links.toName(word), bySpelling(word, log.about), ...log.columns.map((it) => links.toColumn(word, it))]) <
    UNLIKE;

  return subsetsOf(links.values).flatMap((chosen) => {
    const values = valuesFilter(chosen);
    const filled = log.filledIn(values);
    // Words that no record has together were not both meant as conditions.
    if (!filled && chosen.length > 1) return [];
    return ops.flatMap((op) => readingsWith(chosen, op, values, filled));
  });
}
