import type { EngineState } from '../../../shared/state';
import type { Log } from '../../common/log';
import { digest } from './digest';

/** Logs what each folder and model starts to do. A folder is known by the start of its index's name. */
export function logChanges(log: Log): (state: EngineState) => void {
  const last = new Map<string, string>();
  return ({ folders, models }) => {
    const now = [
      ...folders.map(({ folder, activity, notes, problems }) => [
        `folder ${digest(folder).slice(0, 8)}`,
        activity.kind,
        `, ${notes} notes, ${problems} skipped`,
      ]),
      ...models.map(({ name, status }) => [`model ${name}`, status.kind]),
    ];
    for (const [subject = '', kind = '', counts = ''] of now) {
      if (last.get(subject) !== kind) log(`${subject}: ${kind}${counts}`);
      last.set(subject, kind);
    }
  };
}
