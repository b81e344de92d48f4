import { allOf, type Filter } from '../../../../shared/filter';
import type { Plan } from '../../../../shared/plan';
import type { RequestKind } from '../../text/language-file';
import { isAskingWord } from '../lexicon';
import { nameOf, noteNamedIn } from '../note-names';
import { barePlan, daysWithNotes, type Setting } from '../setting';
import { anyHas, has, type Token } from '../tokens';
import { isContent, type Wording } from '../wording';

// More words than this are a question about a subject, and no longer its name.
const MAX_SUBJECT_WORDS = 4;

/** From the first word that is no way of asking to the last. */
export function subjectIn({ tokens, lexicon }: Wording, ...kinds: RequestKind[]): Token[] {
  const isOwn = (token: Token): boolean => !isAskingWord(token, lexicon, ...kinds);
  return tokens.slice(tokens.findIndex(isOwn), tokens.findLastIndex(isOwn) + 1);
}

/** "Brief me on Dana", "everything on the kitchen since March". */
export function planGathering(wording: Wording, setting: Setting): Plan | undefined {
  const { text, tokens, lexicon } = wording;
  const own = subjectIn(wording, 'gather');
  const count = own.filter((token) => isContent(token, lexicon)).length;
  // A note's name may hold asking words, as "Background checks" does.
  const holdsSubject = (stretch: Token[]): boolean => own.every((token) => stretch.includes(token));
  const named = count > 0 ? noteNamedIn(text, tokens, setting.index, holdsSubject) : undefined;
  // In "my doubts about the roof", something in particular is asked about the subject.
  const isPlainSubject = count > 0 && count <= MAX_SUBJECT_WORDS && !anyHas(own, 'about');
  if (!named && !isPlainSubject) return undefined;

  const subject = named?.tokens ?? own;
  // In "seeing Ann on Friday, brief me", the day is that of the meeting.
  const time = tokens.find((token) => !subject.includes(token) && token.time)?.time;
  const days = time?.ranges.some(({ from, to }) => from !== to) ? daysWithNotes(time, setting) : undefined;
  const within: Filter = days ? { kind: 'days', days } : allOf();
  const plan = barePlan('gather', lexicon.language, setting);
  return { ...plan, subject: nameOf(text, subject), filter: allOf(plan.filter, within) };
}

/** "Write to the landlord about the leak" has a subject and a reader. */
export function planDraft(wording: Wording, setting: Setting): Plan | undefined {
  const { text, lexicon } = wording;
  const own = subjectIn(wording, 'draft');
  if (own.length === 0) return undefined;
  const joins = (token: Token): boolean => has(token, 'about', 'preposition');
  const about = own.findIndex((token) => has(token, 'about'));
  const cut = about >= 0 ? about : own.findIndex(joins);
  const partOf = (tokens: Token[]): string => nameOf(text, subjectIn({ ...wording, tokens }, 'draft'));
  return {
    ...barePlan('draft', lexicon.language, setting),
    subject: partOf(own.slice(cut + 1)),
    reader: cut > 0 ? partOf(own.slice(0, cut)) : undefined,
  };
}
