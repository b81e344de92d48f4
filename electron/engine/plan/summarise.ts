import { allOf, isEverything, type Filter } from '../../../shared/filter';
import type { Plan } from '../../../shared/plan';
import { isAskingWord } from './lexicon';
import { noteNamedIn, notesNamedWith } from './note-names';
import { barePlan, daysWithNotes, type Setting } from './setting';
import { anyHas, has, type Token } from './tokens';
import { isContent, type Wording } from './wording';

function whatToRead({ text, tokens, lexicon }: Wording, setting: Setting): Filter | undefined {
  const { index, scope } = setting;
  const subject = tokens.filter(
    (token) => !isAskingWord(token, lexicon, 'summarise') && !has(token, 'summary', 'note'),
  );
  const time = tokens.find((token) => token.time)?.time;
  const days = time && subject.length === 0 ? daysWithNotes(time, setting) : undefined;
  if (days) return { kind: 'days', days };

  // A name such as "Where things are" may be nothing but asking words.
  const isWholeName = (stretch: Token[]): boolean =>
    subject.every((token) => stretch.includes(token)) &&
    stretch.some((token) => isContent(token, lexicon) && !has(token, 'summary'));
  const named = noteNamedIn(text, tokens, index, isWholeName);
  if (named && (!time || anyHas(tokens, 'summary'))) return { kind: 'path', path: named.path };
  // "How did I sleep on Monday?" is not asking for the note on sleep.
  if (time && !time.isBare) return undefined;
  if (subject.length === 0) return time || isEverything(scope) ? undefined : allOf();
  const [only, ...others] = notesNamedWith(subject.map(({ word }) => word).join(' '), index);
  return only && others.length === 0 ? { kind: 'path', path: only } : undefined;
}

/** "Summarise the kitchen note", "how was last week?". Nothing, unless the words name one note, some days, or the scope. */
export function planSummary(wording: Wording, setting: Setting): Plan | undefined {
  const filter = whatToRead(wording, setting);
  const { language } = wording.lexicon;
  return filter && { ...barePlan('summarise', language, setting), filter: allOf(filter, setting.typed) };
}
