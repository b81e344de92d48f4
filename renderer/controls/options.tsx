import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';

interface Options {
  /** For the text box that steers the list. */
  aria: { 'aria-controls'?: string; 'aria-activedescendant'?: string };
  /** Tells whether the key was the list's. */
  onKeyDown: (event: KeyboardEvent) => boolean;
  list: ReactNode;
}

/** A list that is steered from a text box with the arrows and Enter. It starts at the top when `typed` changes. */
export function useOptions<T>(
  label: string,
  typed: string,
  items: T[],
  render: (item: T) => ReactNode,
  onChoose: (item: T) => void,
  { tabPicks = false } = {},
): Options {
  const id = useId();
  const [cursor, setCursor] = useState({ typed, at: 0 });
  const at = cursor.typed === typed && cursor.at < items.length ? cursor.at : 0;
  const chosen = items[at];

  function onKeyDown(event: KeyboardEvent): boolean {
    const key = tabPicks && event.key === 'Tab' && !event.shiftKey ? 'Enter' : event.key;
    const step = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[key];
    if (chosen === undefined || step === undefined || event.nativeEvent.isComposing) return false;
    event.preventDefault();
    if (step === 0) onChoose(chosen);
    const next = (at + step + items.length) % items.length;
    setCursor({ typed, at: next });
    document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: 'nearest' });
    return true;
  }

  return {
    aria: chosen === undefined ? {} : { 'aria-controls': id, 'aria-activedescendant': `${id}-${at}` },
    onKeyDown,
    list: items.length > 0 && (
      <div id={id} className="options" role="listbox" aria-label={label} tabIndex={0} onKeyDown={onKeyDown}>
        {items.map((item, i) => (
          <div
            key={i}
            id={`${id}-${i}`}
            role="option"
            tabIndex={-1}
            aria-selected={i === at}
            onMouseMove={() => i === at || setCursor({ typed, at: i })}
            onMouseDown={(event) => event.preventDefault()}
            onMouseUp={() => onChoose(item)}
          >
            {render(item)}
          </div>
        ))}
      </div>
    ),
  };
}
