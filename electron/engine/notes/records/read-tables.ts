// A note's tables with their numbers and dates read, once, as the file writes them.
import path from 'node:path';
import type { DayRange } from '../../../../shared/answer';
import { noteName } from '../../../../shared/note-name';
import { memoise } from '../../base/memoise';
import type { DecimalMark } from '../../text/amounts';
import { cuesIn, cuesOf } from '../../text/figure-words';
import { phraseOf, words } from '../../text/terms';
import type { Document } from '../formats/document';
import { formatOf } from '../../../../shared/formats';
import type { Passage } from '../passages/passage';
import { readColumn, type Column, type ReadColumn } from './column';
import { readDayColumn, withoutDates } from './day-column';
import { alignedGrids, barredGrids, delimitedGrids, type Grid, type GridRow } from './grids';
import { markOf } from './number-column';

export interface TableRow extends GridRow {
  /** For each column, where it has one. */
  numbers: (number | undefined)[];
  /** Each cell's terms, with spaces around them. */
  terms: string[];
  date?: DayRange;
}

export interface Table {
  /** Where it stands, without any date. Tables of one name with the same columns are parts of one log. */
  name: string;
  /** The words around it, which a question may know it by. */
  about: string;
  columns: Column[];
  rows: TableRow[];
}

// A wider table is a matrix, whose columns nobody asks for by name.
const MAX_COLUMNS = 100;
// These are enough to tell a file's decimal mark.
const ROWS_SAMPLED = 200;
// "Total for March" is a label, and "Total Wine and More of Denver" a shop.
const MAX_LABEL_WORDS = 3;
const PAIR = /^(\d+) ?\/ ?(\d+)$/;

const isDay = (cell: string): boolean => {
  const [day] = readDayColumn([cell]).days;
  return day !== undefined && day.from === day.to;
};

/** A row that sums up those above it would count them twice. */
function isSummary({ cells }: GridRow): boolean {
  const label = cells.find((cell) => /\p{L}/u.test(cell)) ?? '';
  const isLabelled =
    words(label).length <= MAX_LABEL_WORDS && cuesIn(label).some((cue) => cue === 'total' || cue === 'mean');
  return isLabelled && !cells.some(isDay) && cells.filter((cell) => /\p{L}{4}/u.test(cell)).length === 1;
}

/** A last row that has nothing but the sums of its columns needs no label to be known. */
function endsInSums(columns: ReadColumn[], last?: GridRow): boolean {
  const filled = columns.filter((_, i) => last?.cells[i]);
  const isSum = ({ numbers = [] }: ReadColumn): boolean => {
    const sum = numbers.slice(0, -1).reduce((total: number, number) => total + (number ?? 0), 0);
    return numbers.length > 2 && Math.abs(sum - (numbers.at(-1) ?? NaN)) < 0.005;
  };
  return filled.length > 0 && filled.length < columns.length && filled.every(isSum);
}

/** Blood pressure is two readings in one cell. A score such as 4/5 is one, and has the same second number throughout. */
function splitPairs(names: string[], rows: GridRow[]): void {
  for (const [i, name] of [...names].entries()) {
    const pairs = rows.map(({ cells }) => PAIR.exec(cells[i] ?? ''));
    const isPairs = rows.every(({ cells }, row) => pairs[row] || !cells[i]);
    const isDays = pairs.every((pair) => Number(pair?.[1] ?? 0) <= 31);
    if (!isPairs || isDays || new Set(pairs.flatMap((pair) => pair?.[2] ?? [])).size < 2) continue;
    names.splice(i, 1, `${name} upper`);
    names.push(`${name} lower`);
    for (const [row, { cells }] of rows.entries()) {
      cells[i] = pairs[row]?.[1] ?? '';
      cells.push(pairs[row]?.[2] ?? '');
    }
  }
}

/** Some banks leave amounts unsigned, and say "debit" or "credit" in a column beside them. */
function signAmounts(columns: ReadColumn[], rows: GridRow[]): void {
  const sideOf = (cell = ''): string | undefined => cuesOf(cell).find((cue) => cue === 'spent' || cue === 'earned');
  const sides = columns.findIndex((_, i) => rows.every(({ cells }) => sideOf(cells[i])));
  const amounts = columns.find(({ column }) => column.isMoney && !column.isRunning);
  if (sides < 0 || !amounts?.numbers) return;
  amounts.numbers = amounts.numbers.map(
    (number, i) => number && Math.abs(number) * (sideOf(rows[i]?.cells[sides]) === 'spent' ? -1 : 1),
  );
}

function namesAndRows({ rows: all }: Grid): { names: string[]; rows: GridRow[] } {
  const first = all[0]?.cells.slice(0, MAX_COLUMNS) ?? [];
  const hasHeader = !first.some(isDay);
  const given = first.map((cell) => (hasHeader ? cell.replace(/\s+/g, ' ') : ''));
  const names = given.map((name, i) => (name && given.indexOf(name) === i ? name : `${name || 'Column'} ${i + 1}`));
  const rows = all
    .map((row) => ({ ...row, cells: names.map((_, i) => row.cells[i] ?? '') }))
    .filter((row) => row.cells.some(Boolean) && !isSummary(row))
    // Exports that were pasted together repeat their header.
    .filter(({ cells }) => !hasHeader || cells.some((cell, i) => cell !== first[i]));
  return { names, rows };
}

function readTable(notePath: string, grid: Grid, dateOfNote?: DayRange): Table | undefined {
  const { names, rows } = namesAndRows(grid);
  splitPairs(names, rows);
  const place = [path.posix.dirname(notePath).replace(/^\.$/, ''), noteName(notePath), ...grid.above];
  const about = [...place, grid.introduction].join(' ');
  const year = Number(dateOfNote?.from.slice(0, 4) ?? /(?<!\d)(?:19|20)\d\d(?!\d)/.exec(about)?.[0]) || undefined;
  const sample = rows.slice(0, ROWS_SAMPLED).flatMap(({ cells }) => cells);
  const mark: DecimalMark | undefined = markOf(sample) ?? grid.usualMark;
  const read = names.map((name, i) =>
    readColumn(
      name,
      rows.map(({ cells }) => cells[i] ?? ''),
      { mark, year },
    ),
  );
  if (endsInSums(read, rows.at(-1))) return readTable(notePath, { ...grid, rows: grid.rows.slice(0, -1) }, dateOfNote);
  signAmounts(read, rows);

  if (rows.length === 0) return undefined;
  const days = read.find((it) => it.days)?.days;
  const termsOf = memoise((cell: string) => ` ${phraseOf(cell)} `);
  return {
    name: [...new Set(place.map(withoutDates))].filter(Boolean).join(' / '),
    about,
    columns: read.map(({ column }) => column),
    rows: rows.map((row, r) => ({
      ...row,
      numbers: read.map(({ numbers }) => numbers?.[r]),
      terms: row.cells.map((cell, i) => (read[i]?.column.kind === 'text' ? termsOf(cell) : '')),
      date: days ? days[r] : dateOfNote,
    })),
  };
}

function gridsOf(notePath: string, document: Document): Grid[] {
  const format = formatOf(notePath);
  if (format === 'delimited') return delimitedGrids(document);
  // The reader of spreadsheets writes every number with a point.
  if (format === 'spreadsheet') return barredGrids(document).map((grid) => ({ ...grid, usualMark: '.' }));
  return [...barredGrids(document), ...alignedGrids(document)];
}

/** A table with no dates of its own has that of the passage in which it starts. */
export function readTables(notePath: string, document: Document, passages: Passage[]): Table[] {
  return gridsOf(notePath, document).flatMap((grid) => {
    const passage = passages.findLast(({ start }) => start <= (grid.rows[0]?.start ?? 0));
    return (passage?.standing !== 'template' && readTable(notePath, grid, passage?.date)) || [];
  });
}
