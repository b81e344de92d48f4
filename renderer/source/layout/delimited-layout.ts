import type { Element, ElementContent } from 'hast';
import type { Span } from '../../../shared/answer';
import { cellsOf, tableOf, type Row } from '../../../shared/delimited';
import { withPlainLineEnds } from '../../../shared/line-ends';
import { overlaps, type ColumnWidth, type Highlights, type Layout, type Section } from './layout';
import { element, markedText, textNode } from './marking';
import { USUAL_CHARS } from './sections';

// Past these, one row alone would stall the window.
const MAX_COLUMNS = 1000;
const MAX_ROW_CHARS = 50_000;
const CELLS_PER_SECTION = 400;
// Columns keep their widths while rows are drawn, so the widths come from a sample.
const ROWS_MEASURED = 200;
const COLUMN_CHARS = { least: 3, most: 36 };
// In a narrow pane a column of words gives up width, until its longest value takes about this many lines.
const WRAPPED_LINES = 3;
const NUMBER = /^[-−+(]?\p{Sc}?\s?\d[\d.,'\s]*[%)\p{Sc}]?$/u;

/** The pieces of a cell's value: without the white space and quotes around it, and with each doubled quote once. */
function valueOf(source: string, cell: Span): Span[] {
  const written = source.slice(cell.start, cell.end);
  const trimmed = written.trim();
  const start = cell.start + written.indexOf(trimmed);
  if (!/^"[^]*"$/.test(trimmed)) return [{ start, end: start + trimmed.length }];
  const pieces: Span[] = [];
  let from = start + 1;
  for (const { index } of trimmed.slice(1, -1).matchAll(/""/g)) {
    const doubled = start + 1 + index;
    pieces.push({ start: from, end: doubled + 1 });
    from = doubled + 2;
  }
  return [...pieces, { start: from, end: start + trimmed.length - 1 }];
}

function widthOf(values: string[], isNumeric: boolean): ColumnWidth {
  const longestOf = (texts: string[]): number =>
    texts.reduce((most, { length }) => Math.max(most, length), COLUMN_CHARS.least);
  const longest = longestOf(values);
  const longestWord = longestOf(values.flatMap((value) => value.split(/\s/)));
  const most = Math.min(COLUMN_CHARS.most, longest);
  const wrapped = Math.max(longestWord, Math.ceil(longest / WRAPPED_LINES));
  return { least: isNumeric ? most : Math.min(most, wrapped), most };
}

function groupRows(rows: Row[], columnCount: number): Row[][] {
  const groups: Row[][] = [];
  for (const row of rows) {
    const group = groups.at(-1) ?? [];
    const [first] = group;
    const hasRoom = first && group.length * columnCount < CELLS_PER_SECTION && row.start - first.start < USUAL_CHARS;
    if (hasRoom) group.push(row);
    else groups.push([row]);
  }
  return groups;
}

/** CSV and its kin as one table. Undefined if it has no rows, or a row that is too large to draw. */
export function layOutDelimited(text: string): Layout | undefined {
  const source = withPlainLineEnds(text);
  const { separator, rows, header } = tableOf(source);
  // Some programs end every row with a separator, which opens no column.
  const endsOpen = ({ start, end }: Row): boolean => source.slice(start, end).replace(/ $/, '').endsWith(separator);
  const columnCount = rows.reduce((most, row) => Math.max(most, row.cells - Number(endsOpen(row))), 0);
  if (!header || columnCount > MAX_COLUMNS || rows.some(({ start, end }) => end - start > MAX_ROW_CHARS))
    return undefined;

  const valuesOf = (row: Row): Span[][] => cellsOf(source, row, separator).map((cell) => valueOf(source, cell));
  const wordsOf = (value: Span[] = []): string => value.map(({ start, end }) => source.slice(start, end)).join('');
  const drawValue = (value: Span[], highlights: Highlights): ElementContent[] =>
    value.flatMap(({ start, end }) => markedText(source, start, end, highlights));

  // A line such as "sep=;" is meant for Excel.
  const titles = rows.slice(0, rows.indexOf(header)).filter(({ start }) => !source.startsWith('sep=', start));
  const body = rows.slice(rows.indexOf(header) + 1);
  const step = Math.ceil(body.length / ROWS_MEASURED);
  const sample = [header, ...body.filter((_, i) => i % step === 0)].map(valuesOf);
  const columns = Array.from({ length: columnCount }, (_, x) => {
    const words = sample.map((values) => wordsOf(values[x]));
    const filled = words.slice(1).filter(Boolean);
    const isNumeric = filled.length > 0 && filled.every((value) => NUMBER.test(value));
    return { width: widthOf(words, isNumeric), isNumeric };
  });

  function drawTitle(row: Row, highlights: Highlights): Element {
    const values = valuesOf(row).filter((value) => wordsOf(value) !== '');
    const words = values.flatMap((value) => [...drawValue(value, highlights), textNode(' ')]);
    return element('p', words, { dir: 'auto' });
  }

  function drawRow(row: Row, { quote }: Highlights): Element {
    const values = valuesOf(row);
    const cells = columns.map(({ isNumeric }, x) =>
      element(row === header ? 'th' : 'td', drawValue(values[x] ?? [], { quote }), {
        dir: 'auto',
        className: isNumeric ? ['number'] : undefined,
      }),
    );
    return element('tr', cells, { className: overlaps(quote, row.start, row.end) ? ['cited'] : undefined });
  }

  const groups = [
    { tag: 'caption' as const, rows: titles },
    { tag: 'thead' as const, rows: [header] },
    ...groupRows(body, columnCount).map((group) => ({ tag: 'tbody' as const, rows: group })),
  ].filter((group) => group.rows.length > 0);
  return {
    columns: columns.map(({ width }) => width),
    sections: groups.map((group): Section => ({
      tag: group.tag,
      start: group.rows[0]?.start ?? 0,
      end: group.rows.at(-1)?.end ?? 0,
    })),
    draw(index, highlights) {
      const group = groups[index];
      const drawOne = group?.tag === 'caption' ? drawTitle : drawRow;
      return group?.rows.map((row) => drawOne(row, highlights)) ?? [];
    },
  };
}
