import { createContext, useCallback, useContext, useEffect, useState, type ReactNode } from 'react';
import { messageOf } from '../../shared/errors';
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

export function Toasts({ children }: { children: ReactNode }): ReactNode {
  const [toast, setToast] = useState<Toast>();
  useEffect(() => {
    if (!toast || toast.isFailure) return undefined;
    const timer = setTimeout(() => setToast(undefined), toast.undo ? SHOWN_MS.withUndo : SHOWN_MS.plain);
    return () => clearTimeout(timer);
  }, [toast]);
  function undo(): void {
    setToast(undefined);
    toast?.undo?.();
  }
  return (
    <ToastContext value={setToast}>
      {children}
      <div aria-live="polite">
        {toast && (
          <div className="toast" role={toast.isFailure ? 'alert' : undefined}>
            <span dir="auto">{toast.text}</span>
            {toast.undo && (
              <button type="button" className="link" onClick={undo}>
                Undo
              </button>
            )}
            <IconButton icon="close" label="Dismiss" onClick={() => setToast(undefined)} />
          </div>
        )}
      </div>
    </ToastContext>
  );
}
