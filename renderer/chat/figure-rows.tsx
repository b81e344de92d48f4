import type { ReactNode } from 'react';
import type { FigureRow } from '../../shared/figure';
import { useLongList } from '../controls/long-list';
import type { Place } from '../source/place';
import { Chip } from './chip';

/** Takes the row with this citation number into the figure, or out of it. */
export type CountRow = (n: number, isCounted: boolean) => void;

interface Props {
  label: string;
  columns: string[];
  rows: FigureRow[];
  onOpen: (place: Place) => void;
  onCount: CountRow;
}

const ROWS_AT_FIRST = 10;

export function FigureRows({ label, columns, rows, onOpen, onCount }: Props): ReactNode {
  const { shown, more } = useLongList(rows, ROWS_AT_FIRST);
  if (rows.length === 0) return undefined;
  const hasReasons = rows.some(({ why }) => why);
  // Exports have many columns that are never filled.
  const filled = [...columns.keys()].filter((i) => rows.some(({ cells }) => cells[i]));
  return (
    <>
      <div className="figure-rows">
        <table aria-label={label}>
          <thead>
            <tr>
              <th scope="col">
                <span className="unseen">Counted, and source</span>
              </th>
              {filled.map((i) => (
                <th key={i} scope="col" dir="auto">
                  {columns[i]}
                </th>
              ))}
              {hasReasons && <th scope="col">Why</th>}
            </tr>
          </thead>
          <tbody>
            {shown.map(({ citation, cells, isCounted, why }) => (
              <tr key={citation.n} data-counted={isCounted}>
                <td>
                  <input
                    type="checkbox"
                    aria-label={`Count row ${citation.n}`}
                    checked={isCounted}
                    onChange={() => onCount(citation.n, !isCounted)}
                  />
                  <Chip citation={citation} onOpen={onOpen} />
                </td>
                {filled.map((i) => (
                  <td key={i} dir="auto" data-short={(cells[i]?.length ?? 0) <= 20}>
                    {cells[i]}
                  </td>
                ))}
                {hasReasons && <td className="quiet">{why}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {more}
    </>
  );
}
