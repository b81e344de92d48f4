import { useEffect, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useReported } from '../controls/toast';
import { request } from '../desktop';
import { Check, type Draft } from './fields';

/** The keys in Electron's syntax. Without Ctrl, Alt or the like, a shortcut would take a letter from every program. */
function shortcutOf({ code, ctrlKey, altKey, shiftKey, metaKey }: KeyboardEvent): string | undefined {
  const key = /^(?:Key|Digit)?([A-Z\d]|Space|F\d\d?)$/.exec(code)?.[1];
  if (!key || !(ctrlKey || altKey || metaKey)) return undefined;
  return [ctrlKey && 'Ctrl', altKey && 'Alt', shiftKey && 'Shift', metaKey && 'Super', key].filter(Boolean).join('+');
}

/** A browser has neither a global shortcut nor a tray. */
export function AnywhereFields({ draft }: { draft: Draft }): ReactNode {
  const report = useReported();
  const [command, setCommand] = useState<string>();
  useEffect(() => report(request('describeAskCommand', undefined).then(setCommand)), [report]);
  function onKeyDown(event: KeyboardEvent): void {
    const quickShortcut = ['Backspace', 'Delete'].includes(event.key) ? '' : shortcutOf(event);
    if (quickShortcut === undefined) return;
    // The keys may be one of the app's own shortcuts too.
    event.preventDefault();
    event.stopPropagation();
    draft.change({ quickShortcut });
  }
  return (
    window.shell && (
      <details>
        <summary>Ask from anywhere</summary>
        <label className="field">
          Shortcut for a small question window
          <input
            readOnly
            value={draft.values.quickShortcut}
            placeholder="Press the keys. Backspace clears them"
            onKeyDown={onKeyDown}
          />
        </label>
        <p className="quiet">
          If your desktop allows no such shortcut, bind this command in its own settings: <code>{command}</code>
        </p>
        <Check draft={draft} name="tray" label="Stay in the tray, and keep indexing, when the window is closed" />
      </details>
    )
  );
}
