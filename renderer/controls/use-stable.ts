import { useCallback, useLayoutEffect, useRef } from 'react';

/** A function that never changes and always calls the latest one, so that memoised children stay as they are. */
export function useStable<Args extends unknown[], Result>(work: (...args: Args) => Result): (...args: Args) => Result {
  const latest = useRef(work);
  useLayoutEffect(() => {
    latest.current = work;
  });
  return useCallback((...args) => latest.current(...args), []);
}
