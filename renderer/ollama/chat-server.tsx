import { createContext, useContext, useEffect, useState, type ReactNode } from 'react';
import { messageOf } from '../../shared/errors';
import type { ChatServerState, EngineState, Progress } from '../../shared/state';
import { useCall, useEngine } from '../engine';

interface ChatServer {
  server?: ChatServerState;
  pulling?: { progress: Progress; cancel: () => void };
  pullError?: string;
  pull: () => void;
}

const ChatServerContext = createContext<ChatServer>({ pull: () => undefined });
// Soon enough that starting Ollama seems to be noticed at once.
const RECHECK_MS = 4000;

export const useChatServer = (): ChatServer => useContext(ChatServerContext);

/** Keeps track of Ollama above all screens, so that a download goes on whichever is shown. */
export function ChatServerProvider({
  state: { settings, consents },
  children,
}: {
  state: EngineState;
  children: ReactNode;
}): ReactNode {
  const call = useEngine();
  const [checks, setChecks] = useState(0);
  const [pulling, setPulling] = useState<ChatServer['pulling']>();
  const [pullError, setPullError] = useState<string>();
  const server = useCall(
    'checkChatServer',
    {},
    [checks, settings.ollamaHost, settings.chatModel, ...consents].join(),
  ).value;

  useEffect(() => {
    const recheck = (): void => setChecks((count) => count + 1);
    const isAwaited = server && server.status !== 'ready' && document.hasFocus();
    const timer = isAwaited ? setTimeout(recheck, RECHECK_MS) : undefined;
    window.addEventListener('focus', recheck);
    return () => {
      clearTimeout(timer);
      window.removeEventListener('focus', recheck);
    };
  }, [server]);

  function pull(): void {
    const controller = new AbortController();
    const onProgress = (progress: Progress): void => setPulling({ progress, cancel: () => controller.abort() });
    onProgress({ done: 0, total: 0 });
    setPullError(undefined);
    void call('pullChatModel', {}, { signal: controller.signal, onProgress })
      .catch((cause: unknown) => controller.signal.aborted || setPullError(messageOf(cause)))
      .then(() => {
        setPulling(undefined);
        setChecks((count) => count + 1);
      });
  }

  return <ChatServerContext value={{ server, pulling, pullError, pull }}>{children}</ChatServerContext>;
}
