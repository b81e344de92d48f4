// A table's row says little without the names of its columns.
import { cellsOf, tableOf } from '../../../shared/delimited';
import { withPlainLineEnds } from '../../../shared/line-ends';
import { readable } from '../../../shared/readable';
import { slice } from './spans';

/** Gives a row with each cell after its column's name, or nothing for the header and what stands above it. */
export type RowReader = (row: string, offset: number) => string | undefined;

const RULE = /^[ \t|:+-]+\r?$/;
// The header, and enough rows to tell it from a title.
const HEAD_CHARS = 20_000;

export const isRule = (line: string): boolean => RULE.test(line) && line.includes('-');

export const unquoted = (cell: string): string => cell.replace(/^"([^]*)"$/, '$1').replaceAll('""', '"');

export function barredCells(row: string): string[] {
  return row
    .trim()
    .replace(/^\||\|$/g, '')
    .split(/(?<!\\)\|/)
    .map((cell) => readable(cell.replaceAll('\\|', '|')));
}

function named(columns: string[], cells: string[]): string {
  const filled = cells.flatMap((cell, i) => (cell === '' ? [] : [columns[i] ? `${columns[i]}: ${cell}` : cell]));
  return filled.join(' · ');
}

/** For CSV and its kin. */
export function delimitedRows(noteText: string): RowReader {
  const head = withPlainLineEnds(noteText.slice(0, HEAD_CHARS));
  const { separator, header } = tableOf(head);
  const cellsIn = (row: string): string[] =>
    cellsOf(row, { start: 0, end: row.length }, separator).map((cell) => unquoted(slice(row, cell).trim()));
  const columns = header ? cellsIn(slice(head, header)) : [];
  return (row, offset) => (header && offset <= header.start ? undefined : named(columns, cellsIn(row)));
}

/** For the tables of Markdown, Org and Word, whose cells stand between bars. */
export function barredRows(noteText: string): RowReader {
  const lineBefore = (start: number): number => noteText.lastIndexOf('\n', start - 2) + 1;

  return (row, offset) => {
    if (RULE.test(row)) return undefined;
    const own = noteText.lastIndexOf('\n', offset) + 1;
    let first = own;
    while (first > 0 && noteText.slice(lineBefore(first), first).trimStart().startsWith('|')) first = lineBefore(first);
    const [header = '', second = ''] = noteText.slice(first, first + HEAD_CHARS).split('\n', 2);
    if (!RULE.test(second)) return named([], barredCells(row));
    return first === own ? undefined : named(barredCells(header), barredCells(row));
  };
}
