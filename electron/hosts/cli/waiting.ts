import type { Answer } from '../../../shared/answer';
import { isWritten } from '../../../shared/report';
import { warn } from './terminal';

// A loaded model has begun by then. One that is loading, on a CPU, may take minutes, so there is no giving up.
const QUIET_MS = 10_000;

/** Says on standard error that a chat model has not begun to write, since silence looks like a hang. */
export function tellOfWaiting(): { update: (answer: Answer) => void; stop: () => void } {
  let timer: NodeJS.Timeout | undefined;
  const stop = (): void => clearTimeout(timer);
  return {
    stop,
    update({ model, sentences }) {
      const hasBegun = sentences.some(({ section }) => section === undefined || isWritten(section));
      if (hasBegun) return stop();
      if (!model) return;
      const advice = 'Ctrl+C stops it, and --quotes answers without a chat model.';
      timer ??= setTimeout(() => warn(`Waiting for the first word from ${model}. ${advice}`), QUIET_MS);
    },
  };
}
