import type { ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import '../styles/pane-fault.css';

interface Props {
  /** What could not be drawn, such as "This note". */
  what: string;
  /** The pane's own class, so that the message takes the pane's place. */
  className?: string;
  /** A way out for when trying again fails too. */
  wayBack?: { label: string; go: () => void };
  /** The pane is drawn afresh when this changes. */
  shows?: unknown;
  children: ReactNode;
}

/** Keeps a fault in one pane from blanking the others. */
export function PaneBoundary({ what, className = '', wayBack, shows, children }: Props): ReactNode {
  function fallback({ resetErrorBoundary }: { resetErrorBoundary: () => void }): ReactNode {
    return (
      <div className={`${className} pane-fault`} role="alert">
        <p>{what} could not be shown, through a fault in Footnote. Your notes and chats are safe.</p>
        <div className="actions">
          <button type="button" className="button" onClick={() => resetErrorBoundary()}>
            Try again
          </button>
          {wayBack && (
            <button type="button" className="button" onClick={wayBack.go}>
              {wayBack.label}
            </button>
          )}
        </div>
      </div>
    );
  }
  return (
    <ErrorBoundary fallbackRender={fallback} resetKeys={[shows]}>
      {children}
    </ErrorBoundary>
  );
}
