import type { Span } from './answer';

const SEPARATORS = [',', ';', '\t', '|'];
const ROWS_SAMPLED = 50;

export interface Row extends Span {
  /** How many of its cells are not empty. */
  filled: number;
  cells: number;
}

/** Rows by their offsets, which CSV libraries do not give. A quoted cell may hold separators and line ends. */
function rowsOf(source: string, separator: string, limit = Infinity): Row[] {
  const rows: Row[] = [];
  let row: Row = { start: 0, end: 0, filled: 0, cells: 0 };
  for (let at = 0; at <= source.length && rows.length < limit; at++) {
    const from = at;
    at = cellEnd(source, from, separator);
    row.cells++;
    if (/[^\s"]/.test(source.slice(from, at))) row.filled++;
    if (source[at] === separator) continue;
    if (row.filled > 0) rows.push({ ...row, end: at });
    row = { start: at + 1, end: 0, filled: 0, cells: 0 };
  }
  return rows;
}

function cellEnd(source: string, start: number, separator: string): number {
  // A quote that never closes is just a character.
  let at = source[start] === '"' ? Math.max(start, closingQuote(source, start)) : start;
  while (at < source.length && source[at] !== separator && source[at] !== '\n') at++;
  return at;
}

function closingQuote(source: string, opening: number): number {
  let at = source.indexOf('"', opening + 1);
  while (at >= 0 && source[at + 1] === '"') at = source.indexOf('"', at + 2);
  return at;
}

/** The separator that gives most rows the same number of cells, and more than one. */
function separatorOf(source: string): string {
  const fitness = (separator: string): number => {
    const widths = rowsOf(source, separator, ROWS_SAMPLED).map(({ cells }) => cells);
    return Math.max(
      0,
      ...widths.map((width) => (width > 1 ? widths.filter((other) => other === width).length + width / 1000 : 0)),
    );
  };
  return SEPARATORS.reduce((best, next) => (fitness(next) > fitness(best) ? next : best));
}

/** The first row that is as full as most. Titles and notes above it fill fewer cells. */
function headerOf(source: string, rows: Row[], separator: string): Row | undefined {
  const usual = rows.map(({ filled }) => filled).sort((a, b) => a - b)[rows.length >> 1] ?? 0;
  const first = rows.findIndex(({ filled }) => filled >= usual);
  const [above, full] = [rows[first - 1], rows[first]];
  // A header may leave the corner empty, above the names of the rows.
  const hasEmptyCorner = above?.filled === usual - 1 && source[above.start] === separator;
  return hasEmptyCorner && full && /\d/.test(source.slice(full.start, full.end)) ? above : full;
}

/** The rows of CSV and its kin, without the empty ones. Every line of `source` must end in \n. */
export function tableOf(source: string): { separator: string; rows: Row[]; header?: Row } {
  const separator = separatorOf(source);
  const rows = rowsOf(source, separator);
  return { separator, rows, header: headerOf(source, rows.slice(0, ROWS_SAMPLED), separator) };
}

/** Each cell as it is written, with its quotes. */
export function cellsOf(source: string, row: Span, separator: string): Span[] {
  const cells: Span[] = [];
  for (let start = row.start; start <= row.end;) {
    const end = cellEnd(source, start, separator);
    cells.push({ start, end });
    start = end + 1;
  }
  return cells;
}
