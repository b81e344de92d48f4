import { useState, type ReactNode } from 'react';

// Drawing more at once would stall the window.
const STEP = 300;

/** The first items of a list that may have thousands, and a button for more. */
export function useLongList<T>(items: T[], first: number): { shown: T[]; more: ReactNode } {
  const [count, setCount] = useState(first);
  const left = items.length - count;
  return {
    shown: items.slice(0, count),
    more: left > 0 && (
      <button type="button" className="link" onClick={() => setCount(count + STEP)}>
        {left > STEP ? `Show ${STEP} more of ${left.toLocaleString('en')}` : `Show ${left} more`}
      </button>
    ),
  };
}
