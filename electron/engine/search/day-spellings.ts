import type { When } from '../../../shared/plan';
import type { Pattern } from '../store/match-syntax';
import { phraseOf } from '../text/terms';

const ORDINAL_ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

/** How an undated note might name the day that was asked about. */
export function daySpellings(when: When | undefined): Pattern[] {
  if (when?.kind !== 'day') return [];
  const date = new Date(`${when.from}T12:00`);
  const day = date.getDate();
  const month = date.toLocaleString('en', { month: 'long' });
  const ending = ORDINAL_ENDINGS[new Intl.PluralRules('en', { type: 'ordinal' }).select(day)] ?? 'th';
  const forms = [day, `${day}${ending}`].flatMap((number) => [`${number} ${month}`, `${month} ${number}`]);
  return [...new Set([when.said, when.from, ...forms].map(phraseOf))].filter(Boolean);
}
