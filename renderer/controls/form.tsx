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

/** The browser's own check gives up without a word when the field is in a folded section. */
function pointAt(field: HTMLInputElement): void {
  field.closest('details')?.setAttribute('open', '');
  field.focus();
  const showsItsError = field.getAttribute('aria-invalid') === 'true';
  if (!showsItsError) field.reportValidity();
}

/** A form that shows why it could not be submitted. */
export function Form({ action, onSubmit, others, children }: Props): ReactNode {
  const { attempt, error } = useAttempt();
  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        const wrong = event.currentTarget.querySelector<HTMLInputElement>(':is(input, select, textarea):invalid');
        if (wrong) pointAt(wrong);
        else attempt(onSubmit());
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
