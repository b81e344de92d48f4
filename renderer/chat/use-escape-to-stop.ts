import { useEffect } from 'react';
import { useStable } from '../controls/use-stable';

/** Has Escape stop the answer while the focus is in the chat, or nowhere, as it is once Retry has been pressed. */
export function useEscapeToStop(stop: (() => void) | undefined): void {
  const onKey = useStable(({ key, target, defaultPrevented, isComposing }: KeyboardEvent) => {
    if (key !== 'Escape' || defaultPrevented || isComposing || !(target instanceof Element)) return;
    // The source and the dialogs close on Escape.
    const isOurs = target === document.body || target.closest('.chat, .sidebar .row') !== null;
    if (isOurs && !document.querySelector('dialog[open]')) stop?.();
  });
  useEffect(() => {
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, [onKey]);
}
