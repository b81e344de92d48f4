import { startTransition, useEffect, useState } from 'react';
import type { Turn } from '../../shared/chat';
import { messageOf } from '../../shared/errors';
import { useEngine } from '../engine';

interface Watched {
  /** Missing while they are being read. */
  turns?: Turn[];
  error?: string;
}

function merged(turns: Turn[], changed: Turn[]): Turn[] {
  return [...new Map([...turns, ...changed].map((turn) => [turn.id, turn])).values()];
}

function cutOff(turn: Turn): Turn {
  return turn.answer.ending === 'writing' ? { ...turn, answer: { ...turn.answer, ending: 'interrupted' } } : turn;
}

/** A chat's turns as the engine has them. The window keeps no turn of its own, so it cannot differ from the disk. */
export function useTurns(chatId: string): Watched {
  const call = useEngine();
  const [watched, setWatched] = useState<Watched & { chatId?: string }>({});
  useEffect(() => {
    const left = new AbortController();
    let turns: Turn[] = [];
    function show(changed: Turn[], error?: string): void {
      turns = merged(turns, changed);
      if (left.signal.aborted) return;
      const draw = (): void => setWatched({ chatId, turns, error });
      // A transition lets React draw a whole chat in slices. The words of one answer are shown at once.
      if (changed.length > 1) startTransition(draw);
      else draw();
    }
    call('watchChat', { chatId }, { signal: left.signal, onProgress: show }).catch((cause: unknown) =>
      show(turns.map(cutOff), messageOf(cause)),
    );
    return () => left.abort();
  }, [call, chatId]);
  return watched.chatId === chatId ? watched : {};
}
