import type { ReactNode } from 'react';
import { settingsSchema, type Settings } from '../../shared/settings';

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
  const { minValue, maxValue } = settingsSchema.shape[name];
  const value = draft.values[name];
  return (
    <label className="field">
      {label}
      <input
        type="number"
        required
        min={minValue ?? undefined}
        max={maxValue ?? undefined}
        value={Number.isNaN(value) ? '' : value}
        onChange={({ target }) => draft.change({ [name]: target.valueAsNumber })}
      />
    </label>
  );
}
