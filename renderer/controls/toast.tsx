import { createContext, useCallback, useContext, useEffect, useState, type ReactNode } from 'react';
import { messageOf } from '../../shared/errors';
import '../styles/toasts.css';
import { IconButton } from './icon';

interface Toast {
  text: string;
  undo?: () => void;
  isFailure?: boolean;
}

const ToastContext = createContext<(toast: Toast) => void>(() => undefined);
const SHOWN_MS = { plain: 2500, withUndo: 12_000 };

export const useToast = (): ((toast: Toast) => void) => useContext(ToastContext);

/** Runs actions that have no place of their own to show a failure. */
export function useReported(): (action: Promise<unknown>, done?: string) => void {
  const show = useToast();
  return useCallback(
    (action, done) =>
      void action.then(
        () => done && show({ text: done }),
        (cause: unknown) => show({ text: messageOf(cause), isFailure: true }),
      ),
    [show],
  );
}

function kindOf({ undo, isFailure }: Toast): string {
  if (isFailure) return 'failure';
  return undo ? 'undo' : 'plain';
}

function ToastView({ toast, dismiss }: { toast: Toast; dismiss: (toast: Toast) => void }): ReactNode {
  useEffect(() => {
    if (toast.isFailure) return undefined;
    const timer = setTimeout(() => dismiss(toast), toast.undo ? SHOWN_MS.withUndo : SHOWN_MS.plain);
    return () => clearTimeout(timer);
  }, [toast, dismiss]);
  function undo(): void {
    dismiss(toast);
    toast.undo?.();
  }
  return (
    <div className="toast" role={toast.isFailure ? 'alert' : undefined}>
      <span dir="auto">{toast.text}</span>
      {toast.undo && (
        <button type="button" className="link" onClick={undo}>
          Undo
        </button>
      )}
      <IconButton icon="close" label="Dismiss" onClick={() => dismiss(toast)} />
    </div>
  );
}

/** A toast replaces only one of its own kind, so that "Copied" never takes away an Undo or a failure. */
export function Toasts({ children }: { children: ReactNode }): ReactNode {
  const [toasts, setToasts] = useState<Toast[]>([]);
  const show = useCallback(
    (toast: Toast) => setToasts((shown) => [toast, ...shown.filter((other) => kindOf(other) !== kindOf(toast))]),
    [],
  );
  const dismiss = useCallback((toast: Toast) => setToasts((shown) => shown.filter((other) => other !== toast)), []);
  return (
    <ToastContext value={show}>
      {children}
      <div className="toasts" aria-live="polite">
        {toasts.map((toast) => (
          <ToastView key={kindOf(toast)} toast={toast} dismiss={dismiss} />
        ))}
      </div>
    </ToastContext>
  );
}
