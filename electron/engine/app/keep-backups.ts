import type { Log } from '../../common/log';
import type { UserData } from '../store/user-data';

// The first copy waits until the start is over.
const FIRST_AFTER_MS = 30_000;
const EVERY_MS = 3_600_000;

/** Renews the automatic copy now and then. Gives a function that does so a last time. */
export function keepBackups(userData: UserData, log: Log): () => void {
  function backUp(): void {
    try {
      userData.backUp();
    } catch (error) {
      // A full disk, say, must not end Footnote. The earlier copies stay.
      log('the automatic copy of the chats failed', error);
    }
  }
  const timers = [setTimeout(backUp, FIRST_AFTER_MS).unref(), setInterval(backUp, EVERY_MS).unref()];
  return () => {
    timers.forEach(clearTimeout);
    backUp();
  };
}
