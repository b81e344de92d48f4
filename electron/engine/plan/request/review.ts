import type { DayRange } from '../../../../shared/answer';
import { allOf, anyOf, type Filter } from '../../../../shared/filter';
import type { Plan } from '../../../../shared/plan';
import { dayOf } from '../../text/days';
import { entriesOf, units } from '../../text/language-file';
import { fold } from '../../text/terms';
import { isAskingWord } from '../lexicon';
import { barePlan, daysWithNotes, type Setting } from '../setting';
import { unitAhead, type Time } from '../time/times';
import type { Wording } from '../wording';

/** "My week" and "the weekly review" are of the one that is running. */
export function unitNamedIn({ tokens, lexicon }: Wording, now: Date): DayRange | undefined {
  const isNamed = (name: string): boolean => tokens.some(({ word }) => word.startsWith(fold(name)));
  // The longer name comes first, since "weekend" starts with "week".
  const unit = units.findLast((it) => entriesOf(lexicon.file.dates?.units[it]).some(isNamed));
  return unit && unitAhead(unit, 0, now);
}

function periodsOf(time: Time, setting: Setting): DayRange[] {
  if (!time.isEveryYear) return [daysWithNotes(time, setting) ?? []].flat();
  const past = time.ranges.filter(({ to }) => to < dayOf(setting.now));
  const withNotes = past.filter((days) => daysWithNotes({ ...time, ranges: [days] }, setting));
  return withNotes.length > 0 ? withNotes.toReversed() : past.slice(0, 1);
}

/** "Review November", "on this day". */
export function planReview(wording: Wording, setting: Setting): Plan | undefined {
  const { tokens, lexicon } = wording;
  if (!tokens.every((token) => isAskingWord(token, lexicon, 'review', 'summarise'))) return undefined;
  const time = tokens.find((token) => token.time)?.time;
  const periods = time ? periodsOf(time, setting) : [unitNamedIn(wording, setting.now) ?? []].flat();
  // "What did I do on Monday?" is a look-up, unless some word asks for a review.
  const isOneDay = !time?.isEveryYear && periods.every(({ from, to }) => from === to);
  const isPlain = tokens.every((token) => token.time || lexicon.known.has(token.word));
  if (periods.length === 0 || (isOneDay && isPlain)) return undefined;
  const filter = anyOf(...periods.map((days): Filter => ({ kind: 'days', days })));
  return { ...barePlan('summarise', lexicon.language, setting), filter: allOf(filter, setting.typed) };
}
