import { once } from 'node:events';
import type { Turn } from '../../../../shared/chat';
import type { Call } from '../../../../shared/rpc';

/** The windows that are open. Each watches the chat that it shows. */
export interface Audience {
  /** Resolves when the call is cancelled. */
  join(chatId: string, call: Call<Turn[]>): Promise<void>;
  tell(chatId: string, turn: Turn): void;
  /** Whether a window is open, or may be about to come back. */
  isThere(): boolean;
}

// Long enough for a page to reload.
const RETURN_MS = 5000;

/** `onGone` is called when the last window has left and none has come back. */
export function createAudience(onGone: () => void): Audience {
  const watchers = new Map<Call<Turn[]>, string>();
  let waitForReturn: NodeJS.Timeout | undefined;

  function giveUp(): void {
    waitForReturn = undefined;
    onGone();
  }

  return {
    async join(chatId, call) {
      clearTimeout(waitForReturn);
      watchers.set(call, chatId);
      if (!call.signal.aborted) await once(call.signal, 'abort');
      watchers.delete(call);
      if (watchers.size === 0) waitForReturn = setTimeout(giveUp, RETURN_MS).unref();
    },
    tell(chatId, turn) {
      for (const [{ onProgress }, watched] of watchers) if (watched === chatId) onProgress([turn]);
    },
    isThere: () => watchers.size > 0 || waitForReturn !== undefined,
  };
}
