import type { ReactNode } from 'react';
import { useAttempt } from '../engine';
import { Failure } from './failure';

interface Props {
  /** The label of the button that submits. */
  action: string;
  onSubmit: () => Promise<unknown>;
  /** Buttons beside that one. */
  others?: ReactNode;
  children: ReactNode;
}

/** A form that shows why it could not be submitted. */
export function Form({ action, onSubmit, others, children }: Props): ReactNode {
  const { attempt, error } = useAttempt();
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        attempt(onSubmit());
      }}
    >
      {children}
      <Failure>{error}</Failure>
      <div className="actions">
        <button className="button primary">{action}</button>
        {others}
      </div>
    </form>
  );
}
