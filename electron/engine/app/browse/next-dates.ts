import type { Sentence } from '../../../../shared/answer';
import { EVERYTHING } from '../../../../shared/filter';
import type { Plan } from '../../../../shared/plan';
import { quotedLines } from '../../answer/report/quoted-report';
import { lookAhead } from '../../evidence/report/look-ahead';
import { dayOf } from '../../text/days';
import type { OpenFolder } from '../open-folder';

const SHOWN = 4;

export function nextDates({ index, sync }: OpenFolder, now: Date): Sentence[] {
  const plan: Plan = { intent: 'look-ahead', subject: '', filter: EVERYTHING, language: 'en', today: dayOf(now) };
  return index.snapshot(() => {
    const { lines } = lookAhead(index, plan);
    const stale = sync.stale(lines.map(({ passage }) => passage.path));
    const fresh = lines.filter(({ passage }) => !stale.includes(passage.path));
    return quotedLines(fresh.slice(0, SHOWN).map((line) => ({ ...line, index }))).sentences;
  });
}
