import type { ReactNode } from 'react';
import {
  Bar,
  CartesianGrid,
  ComposedChart,
  Line,
  Tooltip,
  XAxis,
  YAxis,
  type DotItemDotProps,
  type TooltipContentProps,
} from 'recharts';
import { describeAmount } from '../../shared/describe-figure';
import type { Place } from '../source/place';
import type { ChartData, ChartPoint } from './chart-points';

const AXIS = { stroke: 'var(--line)', tick: { fill: 'var(--quiet)' }, tickLine: false };
const DAYS = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', year: 'numeric' });
// More dots than this run together.
const MAX_DOTS = 100;

function Tip({ payload }: TooltipContentProps): ReactNode {
  const point = payload[0]?.payload as ChartPoint | undefined;
  return (
    point && (
      <p className="chart-tip">
        <bdi>{point.label}</bdi>: <b>{point.text}</b>
      </p>
    )
  );
}

/** For the eye and the pointer. The tables under it say the same to a screen reader and the keyboard. */
export function Chart({ kind, points, onOpen }: ChartData & { onOpen: (place: Place) => void }): ReactNode {
  const isLine = kind === 'line';
  function open(index: number): void {
    const citation = points[index]?.citation;
    if (citation) onOpen({ ...citation });
  }
  // The unseen rim makes a dot easier to hit.
  const dot = ({ cx, cy, index }: DotItemDotProps): ReactNode => (
    <circle
      key={index}
      className="chart-dot"
      cx={cx}
      cy={cy}
      r={points.length > MAX_DOTS ? 0.5 : 4}
      onClick={() => open(index)}
    />
  );
  return (
    <ComposedChart responsive width="100%" height="100%" data={points} accessibilityLayer={false}>
      <CartesianGrid stroke="var(--line)" vertical={false} />
      {isLine ? (
        <XAxis
          {...AXIS}
          dataKey="time"
          type="number"
          domain={['dataMin', 'dataMax']}
          minTickGap={24}
          tickFormatter={(time: number) => DAYS.format(time)}
        />
      ) : (
        <XAxis {...AXIS} dataKey="label" minTickGap={12} />
      )}
      {/* A bar is read by its length, so its axis must start at nothing. A weight's line need not. */}
      <YAxis
        {...AXIS}
        width="auto"
        domain={isLine ? ['auto', 'auto'] : undefined}
        tickFormatter={(number: number) => describeAmount(number)}
      />
      <Tooltip content={Tip} cursor={{ stroke: 'var(--line)', pointerEvents: 'none' }} isAnimationActive={false} />
      {isLine ? (
        <Line
          dataKey="number"
          stroke="var(--accent)"
          strokeWidth={2}
          dot={dot}
          activeDot={{ pointerEvents: 'none' }}
          isAnimationActive={false}
        />
      ) : (
        <Bar
          dataKey="number"
          onClick={(_, index) => open(index)}
          fill="var(--accent)"
          maxBarSize={48}
          radius={3}
          isAnimationActive={false}
        />
      )}
    </ComposedChart>
  );
}
