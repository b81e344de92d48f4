import { useLayoutEffect } from 'react';
import { commands, type Command } from '../../shared/commands';
import { useStable } from './use-stable';

const isMac = navigator.userAgent.includes('Mac');

export function shortcutOf(command: Command): string {
  return `${isMac ? '⌘' : 'Ctrl+'}${commands[command].key.toUpperCase()}`;
}

/** Runs these commands when their menu item is chosen or their keys are pressed. */
export function useCommands(handlers: Partial<Record<Command, () => void>>): void {
  const run = useStable((command: Command, event?: Event): void => {
    if (!handlers[command]) return;
    event?.preventDefault();
    handlers[command]();
  });
  // The keys work from the moment that the pane is on the screen.
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (!(isMac ? event.metaKey : event.ctrlKey) || event.altKey || event.shiftKey) return;
      // On a Cyrillic or Greek keyboard the letter is known only by its place.
      const key = /^[ -~]$/.test(event.key) ? event.key : event.code.replace('Key', '');
      const command = Object.entries(commands).find(([, it]) => it.key === key.toLowerCase())?.[0];
      if (command) run(command as Command, event);
    }
    window.addEventListener('keydown', onKey);
    const stop = window.shell?.onCommand(run);
    return () => {
      window.removeEventListener('keydown', onKey);
      stop?.();
    };
  }, [run]);
}
