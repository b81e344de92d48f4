import type { DayRange } from '../../../../shared/answer';
import type { Plan } from '../../../../shared/plan';
import { dayOf } from '../../text/days';
import { nameOf } from '../note-names';
import { barePlan, type Setting } from '../setting';
import { stretchFromToday, type Time } from '../time/times';
import { anyHas } from '../tokens';
import type { Wording } from '../wording';
import { subjectIn } from './gather';
import { unitNamedIn } from './review';

/** The first of a time's meanings that is not over yet. */
function nextOf({ ranges, coming }: Time, today: string): DayRange | undefined {
  if (coming.to >= today) return coming;
  return ranges.toSorted((a, b) => a.from.localeCompare(b.from)).find(({ to }) => to >= today);
}

/** "What is coming up?", "what expires in the next three months?". */
export function planAhead(wording: Wording, setting: Setting): Plan | undefined {
  const { text, tokens, lexicon } = wording;
  // "When does it expire?" wants one date, and "what was on?" a past one.
  if (anyHas(tokens, 'asksTime', 'asksAmount', 'past')) return undefined;
  const plan = barePlan('look-ahead', lexicon.language, setting);
  const subject = nameOf(text, subjectIn(wording, 'ahead'));
  const said = tokens.find(({ time }) => time);
  // There are few dates of any one kind, so those are sought further ahead.
  const usual = stretchFromToday(subject ? 'year' : 'month', 1, setting.now);
  const running = unitNamedIn(wording, setting.now);
  const unsaid = running && anyHas(tokens, 'own') ? running : usual;
  const days = said?.time ? nextOf(said.time, dayOf(setting.now)) : unsaid;
  if (!days) return undefined;
  const from = days.from > plan.today ? days.from : plan.today;
  return { ...plan, subject, when: { from, to: days.to, kind: 'period', said: said?.text ?? '' } };
}
