import Papa from 'papaparse';
import type { Figure } from '../../shared/figure';

// A spreadsheet runs a cell that opens with one of these, unless it is only a number, such as -12.50.
const FORMULA = /^(?![-+]?\p{Sc}?[\d.,]+$)\s*[=+\-@\t\r]/u;

/** The rows that count, each with the note that it is from. */
export function rowsAsCsv({ columns, rows }: Figure): string {
  const data = rows
    .filter(({ isCounted }) => isCounted)
    .map(({ cells, citation }) => [...columns.map((_, i) => cells[i] ?? ''), citation.path]);
  // Every cell is quoted, so that a spreadsheet that splits at semicolons finds no formula inside one.
  return Papa.unparse([[...columns, 'Source'], ...data], { escapeFormulae: FORMULA, quotes: true });
}
