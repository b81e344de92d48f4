import type { ReactNode } from 'react';
import { MAX_INSTRUCTION_CHARS } from '../../shared/settings';

export function Instructions({
  label,
  text,
  onChange,
}: {
  label: string;
  text: string;
  onChange: (text: string) => void;
}): ReactNode {
  return (
    <label className="field">
      {label}
      <textarea
        rows={2}
        dir="auto"
        maxLength={MAX_INSTRUCTION_CHARS}
        placeholder="Answer in German. Papa is my father."
        value={text}
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  );
}
