import type { ReactNode } from 'react';

export function Failure({ children }: { children?: string }): ReactNode {
  return (
    children && (
      <p className="failure" role="alert">
        {children}
      </p>
    )
  );
}
