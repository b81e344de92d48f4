import { useEffect, useId, useState, type ReactNode } from 'react';
import { counted } from '../../shared/describe-work';
import { linesOf, type LineEffect } from '../../shared/exclusions';
import '../styles/exclusions.css';

// Counting goes through every note's name, so it waits for a pause in the typing.
const TYPING_PAUSE_MS = 200;

/** The text as it was at the last pause in its changes. */
export function useSettledText(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}

function describeEffect({ kind, notes }: LineEffect, outside: string): string {
  if (kind === 'comment') return '';
  if (kind === 'outside') return outside;
  if (kind === 'brings-back') return `brings back ${counted(notes, 'note')}`;
  return notes === 0 ? 'matches no note' : counted(notes, 'note');
}

interface Props {
  label: string;
  text: string;
  onChange: (text: string) => void;
  /** They may be those of an earlier text. */
  effects: LineEffect[] | undefined;
  /** What is said of a path that lies elsewhere. */
  outside: string;
}

/** A list of exclusions to edit, with what each line does beside it. */
export function ExclusionLines({ label, text, onChange, effects = [], outside }: Props): ReactNode {
  const id = useId();
  const lines = linesOf(text);
  const effectOf = new Map(effects.map((effect) => [effect.line, effect]));
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <div className="exclusion-lines">
        <textarea
          id={id}
          rows={Math.max(3, lines.length + 1)}
          wrap="off"
          spellCheck={false}
          placeholder={'Private\n~/Notes/Diary.md\n*.pdf'}
          value={text}
          onChange={({ target }) => onChange(target.value)}
        />
        <ul aria-label="What each line leaves out">
          {lines.map((line, i) => {
            const effect = effectOf.get(line);
            return (
              <li key={i} className={effect?.notes === 0 ? 'failure' : 'quiet'}>
                <span className="unseen">{line && `${line}: `}</span>
                {effect && describeEffect(effect, outside)}
              </li>
            );
          })}
        </ul>
      </div>
    </div>
  );
}
