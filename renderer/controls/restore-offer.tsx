import { useState, type ReactNode } from 'react';
import { describeRestored } from '../../shared/chat';
import type { EngineClient } from '../../shared/contract';
import { messageOf } from '../../shared/errors';

interface Props {
  call: EngineClient;
  isDamaged: boolean;
  onRestored: () => void;
}

/** Offers to restore damaged chats, and then says what came of it. */
export function RestoreOffer({ call, isDamaged, onRestored }: Props): ReactNode {
  const [outcome, setOutcome] = useState<string>();
  const [failure, setFailure] = useState<string>();
  function restore(): void {
    call('restoreUserData', {}).then(
      (restored) => {
        setOutcome(describeRestored(restored));
        onRestored();
      },
      (error: unknown) => setFailure(messageOf(error)),
    );
  }

  if (outcome) {
    return (
      <p className="banner" role="status">
        {outcome}{' '}
        <button type="button" className="button" onClick={() => setOutcome(undefined)}>
          Dismiss
        </button>
      </p>
    );
  }
  if (!isDamaged) return null;
  return (
    <p className="banner" role="alert">
      The file that holds your chats is damaged. Your notes are untouched. {failure}{' '}
      <button type="button" className="button" onClick={restore}>
        Restore chats
      </button>
    </p>
  );
}
