import type { Span } from '../../../shared/answer';
import { withPlainLineEnds, type Document } from './document';

const SEPARATORS = [',', ';', '\t', '|'];
const ROWS_SAMPLED = 50;

interface Row extends Span {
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
    // A quote that never closes is just a character.
    if (source[at] === '"') at = Math.max(at, closingQuote(source, at));
    while (at < source.length && source[at] !== separator && source[at] !== '\n') at++;
    row.cells++;
    if (/[^\s"]/.test(source.slice(from, at))) row.filled++;
    if (source[at] === separator) continue;
    if (row.filled > 0) rows.push({ ...row, end: at });
    row = { start: at + 1, end: 0, filled: 0, cells: 0 };
  }
  return rows;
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

/** CSV and its kin. Each row is a block under the header. */
export function readDelimited(text: string): Document {
  const source = withPlainLineEnds(text);
  const separator = separatorOf(source);
  const rows = rowsOf(source, separator);
  const header = headerOf(source, rows.slice(0, ROWS_SAMPLED), separator);
  const outline = header
    ? [
        source
          .slice(header.start, header.end)
          .replaceAll('"', '')
          .split(separator)
          .map((cell) => cell.trim())
          .join(', '),
      ]
    : [];
  return {
    text,
    blocks: rows.map(({ start, end }) => ({
      kind: 'prose',
      start,
      end,
      outline: header && start > header.start ? outline : [],
    })),
  };
}
