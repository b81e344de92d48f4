import type { Finding } from '../../../../shared/state';
import { backupsOf, isSound } from '../../store/backups';
import { userFileIn } from '../../store/user-data';

export function checkChats(dataFolder: string): Finding {
  const subject = 'Chats and settings';
  const file = userFileIn(dataFolder);
  const [newest] = backupsOf(file);
  const copies = newest ? `The newest automatic copy is of ${newest.day}.` : 'There is no automatic copy yet.';
  return isSound(file)
    ? { subject, status: 'ok', detail: `They are sound. ${copies}` }
    : {
        subject,
        status: 'failed',
        detail: `${file} is damaged. ${copies}`,
        fix: 'Close Footnote, and run: footnote restore',
      };
}
