import type { ReactNode } from 'react';
import type { Work } from '../../shared/describe-work';

export function WorkBar({ work: { label, share, left } }: { work: Work }): ReactNode {
  return (
    <label className="work">
      {label}
      {left && <span>, {left}</span>}
      <progress value={share} />
    </label>
  );
}
