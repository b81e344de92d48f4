import { useId, type ReactNode } from 'react';
import { settingsSchema, type Settings } from '../../shared/settings';
import { Failure } from '../controls/failure';

export interface Draft {
  values: Settings;
  change: (changes: Partial<Settings>) => void;
}

type KeyOf<T> = { [K in keyof Settings]: Settings[K] extends T ? K : never }[keyof Settings];
type Props<T> = { draft: Draft; name: KeyOf<T>; label: string };

/** `choices` are values with their labels. */
export function Choice({ draft, name, label, choices }: Props<string> & { choices: string[][] }): ReactNode {
  return (
    <label className="field">
      {label}
      <select value={draft.values[name]} onChange={({ target }) => draft.change({ [name]: target.value })}>
        {choices.map(([value, text = value]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Check({ draft, name, label }: Props<boolean>): ReactNode {
  return (
    <label className="field check">
      <input
        type="checkbox"
        checked={draft.values[name]}
        onChange={({ target }) => draft.change({ [name]: target.checked })}
      />
      {label}
    </label>
  );
}

export function Amount({ draft, name, label }: Props<number>): ReactNode {
  const id = useId();
  const schema = settingsSchema.shape[name];
  const [min, max] = [schema.minValue ?? 0, schema.maxValue ?? Infinity];
  const value = draft.values[name];
  const isWrong = !schema.safeParse(value).success;
  const range = `${min.toLocaleString('en')} to ${max.toLocaleString('en')}`;
  return (
    <div>
      <label className="field">
        {label}
        <input
          type="number"
          required
          min={min}
          max={max}
          aria-invalid={isWrong}
          aria-describedby={id}
          value={Number.isNaN(value) ? '' : value}
          onChange={({ target }) => draft.change({ [name]: target.valueAsNumber })}
        />
      </label>
      <div id={id}>{isWrong && <Failure>{`Enter a whole number from ${range}.`}</Failure>}</div>
    </div>
  );
}

/** Says that an environment variable comes before the field above. */
export function Override({ variable, value }: { variable: string; value: string | undefined }): ReactNode {
  return (
    value && (
      <p className="quiet override">
        <code>{variable}</code> is set to {value}, and overrides this. Start Footnote without it to use this setting.
      </p>
    )
  );
}
