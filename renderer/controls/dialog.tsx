import { useEffect, useId, useRef, type ReactNode } from 'react';
import { IconButton } from './icon';

interface Props {
  title: string;
  className?: string;
  onClose: () => void;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. Its first field gets the focus, and gives it back. */
export function Dialog({ title, className, onClose, children }: Props): ReactNode {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    dialog.current
      ?.querySelector<HTMLElement>(':scope > :is(input, form) :is(input, select, textarea), :scope > input')
      ?.focus();
    return () => {
      // A shortcut can open a dialog before anything has the focus, and the dialog can remove its own opener.
      const isThere = opener instanceof HTMLElement && opener !== document.body && opener.isConnected;
      (isThere ? opener : document.querySelector<HTMLElement>('[data-resting-focus]'))?.focus();
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      className={className}
      aria-labelledby={id}
      // Its `close` comes a frame later, and would close the dialog that a shortcut has opened by then.
      onCancel={({ target, currentTarget }) => target === currentTarget && onClose()}
      onClose={({ target, currentTarget }) => target === currentTarget && onClose()}
    >
      <header>
        <h2 id={id} dir="auto">
          {title}
        </h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </header>
      {children}
    </dialog>
  );
}
