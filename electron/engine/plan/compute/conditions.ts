// The Filter of a computation: its days, its values and its bounds.
import type { DayRange } from '../../../../shared/answer';
import { allOf, anyOf, not, type Filter } from '../../../../shared/filter';
import type { Column } from '../../notes/records/column';
import { converted } from '../../text/figure-words';
import { AKIN, likenessToColumn, type Meanings } from './likeness';
import type { Log, Value } from './log';
import type { Request, Word } from './request';

/** Below this, no value of a column is taken for the word. */
const LEAST_LIKENESS = 0.55;

/** "In March" is the last March of which `isKnown` holds. Several times are any of them. */
export function daysFilter({ times }: Request, isKnown: (days: DayRange) => boolean): Filter {
  const filterOf = ({ time: { ranges } }: Request['times'][number]): Filter[] => {
    const days = ranges.find(isKnown) ?? ranges[0];
    return days ? [{ kind: 'days', days }] : [];
  };
  const wanted = times.filter(({ isNegated }) => !isNegated).flatMap(filterOf);
  const unwanted = times.filter(({ isNegated }) => isNegated).flatMap(filterOf);
  return allOf(...(wanted.length > 0 ? [anyOf(...wanted)] : []), ...unwanted.map(not));
}

/** The value that has the word itself, or else the one that is nearest in meaning: "Épicerie" for "groceries". */
export function valueFor(word: Word, log: Log, meanings: Meanings): Value | undefined {
  const exact = log.valueOf(word);
  // One code is very like another.
  if (exact || word.isAsking || word.isAside || /\d/.test(word.text)) return exact;
  const near = log.columns.flatMap(({ name, values = [] }) =>
    values.map((value): Value => {
      const filter: Filter = { kind: 'property', key: name, value };
      return { word, filter, column: name, likeness: meanings.cosine(word.text, value) };
    }),
  );
  const [best, next] = near.sort((a, b) => b.likeness - a.likeness);
  return best && best.likeness >= LEAST_LIKENESS ? { ...best, lead: best.likeness - (next?.likeness ?? 0) } : undefined;
}

/** Two values of one column cannot both hold, so "Aldi and Lidl" is either. The words of one name must all be there. */
export function valuesFilter(values: Value[]): Filter {
  const parts: Filter[][] = [];
  for (const [i, { word, filter, column }] of values.entries()) {
    const previous = values[i - 1];
    const last = parts.at(-1);
    const isAnother = word.isJoined && previous?.column === column && !word.isNegated && !previous?.word.isNegated;
    const [before] = last ?? [];
    const isNameGoingOn =
      previous?.word.tokens.at(-1)?.end === word.tokens[0].start - 1 &&
      Math.min(previous.likeness, values[i]?.likeness ?? 0) === 1 &&
      previous.word.isNegated;
    if (last && before && isAnother) last.push(filter);
    else if (last && before?.kind === 'not' && isNameGoingOn) last[0] = not(allOf(before.of, filter));
    else parts.push([word.isNegated ? not(filter) : filter]);
  }
  const distinct = new Map(parts.map((part) => [JSON.stringify(part), anyOf(...part)]));
  return allOf(...distinct.values());
}

/** Each bound is on the column that is named nearest to it, or else on `usual`. Gives the words that name those too. */
export function boundsOn(
  log: Log,
  { bounds, words }: Request,
  meanings: Meanings,
  usual?: Column,
): { filter: Filter; named: Word[] } | undefined {
  const numbers = log.columns.filter(({ kind }) => kind === 'number');
  const names = words.flatMap((word) =>
    numbers.flatMap((column) => {
      const likeness = likenessToColumn(word, column, meanings);
      return likeness >= AKIN ? { word, column, likeness } : [];
    }),
  );
  const parts: Filter[] = [];
  const named: Word[] = [];
  for (const { comparison, unit, isNegated, start } of bounds) {
    const distance = ({ word }: { word: Word }): number => Math.abs(word.tokens[0].start - start);
    const [nearest] = names.toSorted((a, b) => b.likeness - a.likeness || distance(a) - distance(b));
    const column = nearest?.column ?? usual;
    const than = column && converted(comparison.than, column.isMoney ? undefined : unit, column.unit);
    if (!column || than === undefined) return undefined;
    const filter: Filter = { kind: 'property', key: column.name, number: { ...comparison, than } };
    parts.push(isNegated ? not(filter) : filter);
    named.push(...names.filter((it) => it.column === column).map(({ word }) => word));
  }
  return { filter: allOf(...parts), named };
}
