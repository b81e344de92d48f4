import { lazy, Suspense, type ReactNode } from 'react';
import {
  basisOf,
  describeAlternative,
  describeGroup,
  describeResult,
  groupingOf,
  headlineOf,
} from '../../shared/describe-figure';
import { groupsOf, type Figure } from '../../shared/figure';
import type { Plan } from '../../shared/plan';
import { useReported } from '../controls/toast';
import { copyText } from '../desktop';
import type { Place } from '../source/place';
import '../styles/figure.css';
import { chartOf } from './chart-points';
import { FigureRows, type CountRow } from './figure-rows';
import { rowsAsCsv } from './to-csv';
import { rowsAsMarkdown } from './to-markdown';
import { LEFT_OUT } from './wording';

// The chart library is large, and most answers have no chart.
const Chart = lazy(async () => ({ default: (await import('./chart')).Chart }));

interface Props {
  figure: Figure;
  plan?: Plan;
  onOpen: (place: Place) => void;
  onPlan?: (plan: Plan) => void;
  onCount: CountRow;
}

function Alternatives({ plan, onPlan }: Pick<Props, 'plan' | 'onPlan'>): ReactNode {
  if (!plan?.compute || !plan.alternatives?.length) return undefined;
  const { subject, filter, compute, alternatives } = plan;
  // The reading that is on show becomes an alternative, so the user can come back to it.
  const all = [{ subject, filter, compute }, ...alternatives];
  return (
    <p className="figure-actions quiet">
      Or did you mean:
      {alternatives.map((other, i) => (
        <button
          key={i}
          type="button"
          className="link"
          disabled={!onPlan}
          onClick={() => onPlan?.({ ...plan, ...other, unmatched: [], alternatives: all.filter((it) => it !== other) })}
        >
          {describeAlternative(other)}
        </button>
      ))}
    </p>
  );
}

function Groups({ figure }: Pick<Props, 'figure'>): ReactNode {
  const { computation } = figure;
  const groups = groupsOf(figure);
  if (groups.length === 0) return undefined;
  return (
    <details className="figure-groups" open={groups.length <= 12}>
      <summary className="quiet">By {groupingOf(computation)}</summary>
      <table aria-label={`By ${groupingOf(computation)}`}>
        <tbody>
          {groups.map((it) => (
            <tr key={it.group}>
              <th scope="row" dir="auto">
                {describeGroup(it.group, computation)}
              </th>
              <td>{describeResult(it, figure)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

function CopyButtons({ figure }: Pick<Props, 'figure'>): ReactNode {
  const report = useReported();
  return (
    <p className="figure-actions quiet">
      <button
        type="button"
        className="link"
        onClick={() => report(copyText(rowsAsMarkdown(figure)), 'Copied as a table')}
      >
        Copy as a table
      </button>
      <button type="button" className="link" onClick={() => report(copyText(rowsAsCsv(figure)), 'Copied as CSV')}>
        Copy as CSV
      </button>
    </p>
  );
}

/** A computed answer: the figure, a picture where one helps, and every row behind it. */
export function FigureView({ figure, plan, onOpen, onPlan, onCount }: Props): ReactNode {
  const chart = chartOf(figure);
  // A row stays in its table when it is ticked, so that it does not move from under the pointer.
  const found = figure.rows.filter(({ why }) => why === undefined);
  const leftOut = figure.rows.filter(({ why }) => why !== undefined);
  return (
    <>
      <div aria-live="polite">
        <p className="figure-headline" dir="auto">
          {headlineOf(figure)}
        </p>
        <p className="quiet">{basisOf(figure)}</p>
      </div>
      <Alternatives plan={plan} onPlan={onPlan} />
      {chart && (
        <div className="figure-chart" aria-hidden>
          <Suspense>
            <Chart {...chart} onOpen={onOpen} />
          </Suspense>
        </div>
      )}
      <Groups figure={figure} />
      <FigureRows label="Rows" rows={found} columns={figure.columns} onOpen={onOpen} onCount={onCount} />
      {leftOut.length > 0 && <p className="quiet">{LEFT_OUT}</p>}
      <FigureRows label="Left out" rows={leftOut} columns={figure.columns} onOpen={onOpen} onCount={onCount} />
      {figure.rows.some(({ isCounted }) => isCounted) && <CopyButtons figure={figure} />}
    </>
  );
}
