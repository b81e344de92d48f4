import type { ReactNode } from 'react';
import type { ColumnWidth } from './layout/layout';

// A cell's padding, and some room for letters that are wider than a digit.
const COLUMN_EXTRA_CHARS = 4;

const sumOf = (numbers: number[]): number => numbers.reduce((sum, number) => sum + number, 0);

/** Each column gets its least width, and a share of the pane's spare room by how much more it could use. */
export function DataTable({ columns, children }: { columns: ColumnWidth[]; children: ReactNode[] }): ReactNode {
  const needed = sumOf(columns.map(({ least }) => least + COLUMN_EXTRA_CHARS));
  const wished = sumOf(columns.map(({ least, most }) => most - least));
  const spare = `clamp(0ch, var(--room) - ${needed}ch, ${wished}ch)`;
  function widthOf({ least, most }: ColumnWidth): string {
    const share = (most - least) / Math.max(1, wished);
    return `calc(${least + COLUMN_EXTRA_CHARS}ch + ${spare} * ${share})`;
  }
  return (
    <table className="data-table" style={{ width: `calc(${needed}ch + ${spare})` }}>
      <colgroup>
        {columns.map((column, x) => (
          <col key={x} style={{ width: widthOf(column) }} />
        ))}
      </colgroup>
      {children}
    </table>
  );
}
