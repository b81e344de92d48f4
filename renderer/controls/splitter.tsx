import type { ReactNode } from 'react';

interface Props {
  label: string;
  width: number;
  range: [min: number, max: number];
  /** 1 if the pane grows as the splitter moves right, else -1. */
  direction: 1 | -1;
  onResize: (width: number) => void;
}

const STEP_PX = 24;

export function Splitter({ label, width, range: [min, max], direction, onResize }: Props): ReactNode {
  const move = (pixels: number): void => onResize(Math.round(Math.min(max, Math.max(min, width + direction * pixels))));
  return (
    <div
      className="splitter"
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuenow={width}
      aria-valuemin={min}
      aria-valuemax={max}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={({ currentTarget, pointerId, clientX }) => {
        if (currentTarget.hasPointerCapture(pointerId)) move(clientX - currentTarget.getBoundingClientRect().x);
      }}
      onKeyDown={({ key }) => move({ ArrowLeft: -STEP_PX, ArrowRight: STEP_PX }[key] ?? 0)}
    />
  );
}
