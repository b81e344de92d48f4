import type { MouseEvent } from 'react';

/** For a button whose first click puts another under the pointer, which a double click would then press. */
export function singleClick(action: () => void): (event: MouseEvent) => void {
  return ({ detail: clicks }) => {
    if (clicks <= 1) action();
  };
}
