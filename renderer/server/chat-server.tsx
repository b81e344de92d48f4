import { createContext, useCallback, useContext, useEffect, useState, type ReactNode } from 'react';
import { messageOf } from '../../shared/errors';
import type { ChatServerState, EngineState, Progress } from '../../shared/state';
import { useCall, useEngine } from '../engine';

interface ChatServer {
  server?: ChatServerState;
  pulling?: { progress: Progress; cancel: () => void };
  pullError?: string;
  pull: () => void;
  /** Asks for its state now. */
  recheck: () => void;
}

const ChatServerContext = createContext<ChatServer>({ pull: () => undefined, recheck: () => undefined });
// Soon enough that starting Ollama seems to be noticed at once.
const RECHECK_MS = 4000;
// One that works is asked less often, since each question asks too.
const RECHECK_READY_MS = 10_000;

export const useChatServer = (): ChatServer => useContext(ChatServerContext);

/** Keeps track of the chat server above all screens, so that a download goes on whichever is shown. */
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
  const recheck = useCallback(() => setChecks((count) => count + 1), []);
  const checked = useCall(
    'checkChatServer',
    {},
    [
      checks,
      settings.ollamaHost,
      settings.chatModel,
      settings.chatUrl,
      settings.serverModel,
      settings.serverRunsHere,
      ...consents,
    ].join(),
  );
  const server = checked.value;

  // The wait starts at each reply, so checks of a server that hangs do not pile up.
  useEffect(() => {
    // A hosted service may count every request, so it is asked only when the user comes back.
    const isHosted = checked.value?.isCompatible && checked.value.host.startsWith('https:');
    if ((!checked.value && !checked.error) || isHosted) return undefined;
    const waitMs = checked.value?.status === 'ready' ? RECHECK_READY_MS : RECHECK_MS;
    const timer = setTimeout(() => document.hidden || recheck(), waitMs);
    return () => clearTimeout(timer);
  }, [checked, recheck]);

  useEffect(() => {
    window.addEventListener('focus', recheck);
    document.addEventListener('visibilitychange', recheck);
    return () => {
      window.removeEventListener('focus', recheck);
      document.removeEventListener('visibilitychange', recheck);
    };
  }, [recheck]);

  function pull(): void {
    const controller = new AbortController();
    const onProgress = (progress: Progress): void => setPulling({ progress, cancel: () => controller.abort() });
    onProgress({ done: 0, total: 0 });
    setPullError(undefined);
    void call('pullChatModel', {}, { signal: controller.signal, onProgress })
      .catch((cause: unknown) => controller.signal.aborted || setPullError(messageOf(cause)))
      .then(() => {
        setPulling(undefined);
        recheck();
      });
  }

  return <ChatServerContext value={{ server, pulling, pullError, pull, recheck }}>{children}</ChatServerContext>;
}
