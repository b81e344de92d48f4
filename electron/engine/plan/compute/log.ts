import type { DayRange } from '../../../../shared/answer';
import type { RecordSource } from '../../../../shared/computation';
import type { Filter } from '../../../../shared/filter';
import type { Column } from '../../notes/records/column';
import type { Word } from './request';

/** The records that a word picks out. */
export interface Value {
  word: Word;
  filter: Filter;
  /** The column that it is in, if it is in only one. */
  column?: string;
  /** 1 where a record has the word itself. */
  likeness: number;
  /** Of a value that was taken for its meaning: how much liker it is than the next. */
  lead?: number;
}

/** Records that are asked about as one: a table and its parts in other files, or the notes' properties. */
export interface Log {
  source: RecordSource;
  /** The words that name it, and those around it. */
  name: string;
  about: string;
  columns: Column[];
  /** How many rows its tables have. */
  size?: number;
  /** From its first day to its last. */
  days?: DayRange;
  /** The records that have the word itself. */
  valueOf(word: Word): Value | undefined;
  /** For each column, the share of the records that pass which have something in it. Nothing, if none passes. */
  filledIn(filter: Filter): number[] | undefined;
}
