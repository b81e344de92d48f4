import { useEffect, useRef, useState, type ComponentProps, type FormEvent, type ReactNode } from 'react';
import { MAX_QUESTION_CHARS } from '../../shared/contract/fields';
import { taskStates, type Comparison } from '../../shared/filter';
import { ALL_DAYS, faultIn, type Field } from '../../shared/plan-fields';
import { Failure } from '../controls/failure';

const COMPARISONS: Record<Comparison['is'], string> = {
  '<': 'under',
  '<=': 'at most',
  '=': 'exactly',
  '>=': 'at least',
  '>': 'over',
};
const STATES = { ...Object.fromEntries(taskStates.map((state) => [state, state])), '': 'any' };

function Input({ label, ...props }: ComponentProps<'input'> & { label: string }): ReactNode {
  return (
    <label className="field">
      {label}
      <input {...props} />
    </label>
  );
}

function Choice({
  label,
  options,
  chosen,
}: {
  label: string;
  options: Record<string, string>;
  chosen: string;
}): ReactNode {
  return (
    <label className="field">
      {label}
      <select name="choice" defaultValue={chosen}>
        {Object.entries(options).map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

function Inputs({ field }: { field: Field }): ReactNode {
  switch (field.kind) {
    case 'text':
      return (
        <Input label={field.name} name="text" dir="auto" maxLength={MAX_QUESTION_CHARS} defaultValue={field.text} />
      );
    case 'choice':
      return <Choice label={field.name} options={field.options} chosen={field.chosen} />;
    case 'state':
      return <Choice label="State" options={STATES} chosen={field.state ?? ''} />;
    case 'number':
      return (
        <>
          <Choice label={field.name} options={COMPARISONS} chosen={field.number.is} />
          <Input label="Number" name="number" type="number" step="any" required defaultValue={field.number.than} />
        </>
      );
    case 'days':
      // An open end is an empty box.
      return (['from', 'to'] as const).map((end) => (
        <Input
          key={end}
          label={end === 'from' ? 'From' : 'To'}
          name={end}
          type="date"
          min="1000-01-01"
          max={ALL_DAYS.to}
          defaultValue={field.days[end] === ALL_DAYS[end] ? '' : field.days[end]}
        />
      ));
  }
}

function fieldIn(form: FormData, field: Field): Field {
  const valueOf = (name: string): string => form.get(name) as string;
  switch (field.kind) {
    case 'text':
      return { ...field, text: valueOf('text') };
    case 'choice':
      return { ...field, chosen: valueOf('choice') };
    case 'state':
      return { ...field, state: taskStates.find((state) => state === valueOf('choice')) };
    case 'number':
      return { ...field, number: { is: valueOf('choice') as Comparison['is'], than: Number(valueOf('number')) } };
    case 'days':
      return { ...field, days: { from: valueOf('from') || ALL_DAYS.from, to: valueOf('to') || ALL_DAYS.to } };
  }
}

interface Props {
  field: Field;
  onDone: (field: Field) => void;
  onCancel: () => void;
}

/** The form under a chip that is being changed. */
export function PlanEditor({ field, onDone, onCancel }: Props): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const [fault, setFault] = useState<string>();
  useEffect(() => {
    form.current?.querySelector<HTMLElement>('input, select')?.focus();
  }, []);

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const typed = fieldIn(new FormData(event.currentTarget), field);
    const found = faultIn(typed);
    if (found) setFault(found);
    else if (JSON.stringify(typed) === JSON.stringify(field)) onCancel();
    else onDone(typed);
  }

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- It hears the keys of its own controls.
    <form
      ref={form}
      className="plan-editor"
      onSubmit={submit}
      onKeyDown={(event) => {
        if (event.key !== 'Escape' || event.nativeEvent.isComposing) return;
        event.preventDefault();
        onCancel();
      }}
    >
      <Inputs field={field} />
      <button className="button primary">Answer again</button>
      <button type="button" className="button" onClick={onCancel}>
        Cancel
      </button>
      <Failure>{fault}</Failure>
    </form>
  );
}
