import { useEffect, useState, type ReactNode } from 'react';
import type { Turn } from '../../shared/chat';
import { counted } from '../../shared/describe-work';
import { singleClick } from './single-click';
import type { TurnActions } from './use-chats';

// A loaded model has usually begun by then.
const PATIENCE_S = 8;

function describeWait(seconds: number): string {
  if (seconds < 60) return counted(seconds, 'second');
  return `${counted(Math.floor(seconds / 60), 'minute')} ${counted(seconds % 60, 'second')}`;
}

/** Says how long an answer has got no further, once that is long enough to wonder. */
export function Waiting({ turn, askAgain }: { turn: Turn; askAgain: TurnActions['askAgain'] }): ReactNode {
  const { model } = turn.answer;
  const [now, setNow] = useState(() => Date.now());
  useEffect(() => {
    const clock = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(clock);
  }, []);
  const seconds = Math.floor((now - (turn.progressedAt ?? now)) / 1000);
  if (seconds < PATIENCE_S) return undefined;
  const onQuotes = (): void => askAgain(turn, { quotes: true });
  return (
    <p className="waiting remark quiet">
      <span>
        Waited {describeWait(seconds)} for {model ?? 'an answer'}.
      </span>
      <button type="button" className="link" onClick={singleClick(onQuotes)}>
        Show quotes instead
      </button>
    </p>
  );
}
