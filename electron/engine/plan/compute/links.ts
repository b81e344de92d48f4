import { memoise } from '../../base/memoise';
import { EVERYTHING } from '../../../../shared/filter';
import type { Column } from '../../notes/records/column';
import type { Cue } from '../../text/language-file';
import { valueFor } from './conditions';
import { AKIN, bySpelling, likenessToColumn, type Meanings } from './likeness';
import type { Log, Value } from './log';
import type { Request, Word } from './request';

/** How a question's words bear on one log. */
export interface Links {
  log: Log;
  request: Request;
  toColumn: (word: Word, column: Column) => number;
  toName: (word: Word) => number;
  values: Value[];
  /** For each column, the share of all the records that have something in it. */
  filled: number[];
}

// Each may or may not be meant as a condition, which doubles the readings.
const MAX_VALUES = 5;
const WAYS_OF_ASKING: Cue[] = [
  'total',
  'mean',
  'most',
  'least',
  'first',
  'last',
  'series',
  'times',
  'day',
  'when',
  'by',
];

export const highest = (numbers: number[]): number => Math.max(0, ...numbers);

/** The column that the question names after "by" or "which". */
export function groupingIn({ log, request, toColumn }: Links): { word: Word; column: string } | undefined {
  const texts = log.columns.filter(({ kind }) => kind === 'text');
  const named = request.words.flatMap((word) =>
    texts.flatMap((column) => (word.groups && toColumn(word, column) >= AKIN ? { word, column: column.name } : [])),
  );
  return named[0];
}

export async function linksTo(log: Log, request: Request, meanings: Meanings): Promise<Links> {
  const { words } = request;
  const nameWords = log.name.match(/\p{L}{3,}/gu) ?? [];
  await meanings.learn([...words.map(({ text }) => text), ...nameWords, ...log.columns.map(({ name }) => name)]);
  const toColumn = memoise(
    (word: Word, column: Column) => likenessToColumn(word, column, meanings),
    (word, column) => `${word.text}\n${column.name}`,
  );
  const toName = memoise(
    (word: Word) => highest([bySpelling(word, log.name), ...nameWords.map((it) => meanings.cosine(word.text, it))]),
    ({ text }) => text,
  );

  const isUnknown = (word: Word): boolean =>
    !word.isAsking && toName(word) < AKIN && !log.columns.some((column) => toColumn(word, column) >= AKIN);
  if (words.some((word) => isUnknown(word) && !log.valueOf(word)))
    await meanings.learn(log.columns.flatMap(({ values = [] }) => values));
  // The "first" of "my first ride" is no condition, though some row's remark has that word.
  const mayBeValue = ({ cues, tokens }: Word): boolean =>
    tokens[0].isQuoted || !cues.some((cue) => WAYS_OF_ASKING.includes(cue));
  const values = words
    .filter(mayBeValue)
    .flatMap((word) => (isUnknown(word) ? valueFor(word, log, meanings) : log.valueOf(word)) ?? []);
  return {
    log,
    request,
    toColumn,
    toName,
    values: values.slice(0, MAX_VALUES),
    filled: log.filledIn(EVERYTHING) ?? [],
  };
}
