import type { Plan, When } from '../../../shared/plan';
import { dayOf } from '../text/days';
import { namesAmong } from './names';
import { barePlan, daysWithNotes, type Setting } from './setting';
import { exactPhrasesIn } from './syntax';
import type { Piece } from './time/templates';
import { anyHas, has, without, type Token } from './tokens';
import { isContent, type Wording } from './wording';

const ASKS_FOR = { asksTime: 'time', asksName: 'name', asksAmount: 'amount', asksChoice: 'choice' } as const;
// Each word costs a look at the notes, and a pasted page has hundreds.
const MAX_NAMES = 12;
const WELCOMES = ['clipping', 'quotation', 'bookmark', 'template'] as const;

/** The days that a question prefers, and whether their words have any more to say as keywords. */
export function whenOf({ time, text: said }: Piece, setting: Setting): { when?: When; isKeyword: boolean } {
  const days = time && daysWithNotes(time, setting);
  // A month or year stays a keyword: an undated note may name it, or it may be no date at all.
  if (time && days) return { when: { ...days, kind: time.kind, said }, isKeyword: time.kind === 'period' };
  // With no note from then, "in 1973" is a subject like any other.
  // A diary is still asked about a day on which nothing was written.
  const isDiaryDay =
    time?.kind === 'day' && time.ranges.length === 1 && setting.index.filters.hasDates(dayOf(setting.now));
  const [likeliest] = time?.kind === 'relative' || isDiaryDay ? time.ranges : [];
  return { when: likeliest && { ...likeliest, kind: 'relative', said }, isKeyword: true };
}

function newestOf(tokens: Token[], isLatest: boolean, hasDays: boolean): Plan['newest'] {
  if (isLatest && anyHas(tokens, 'now')) return 'asked';
  // "What rent do I pay?" and "wifi password" ask how things stand now, without saying so.
  const isPresent = !anyHas(tokens, 'past', 'timeless');
  return isPresent && !hasDays ? 'implied' : undefined;
}

/** The plan of any question as a search. `isLatest` says that it asks for the newest entry. */
export function planLookUp({ text, tokens, lexicon }: Wording, setting: Setting, isLatest = false): Plan {
  const dated = tokens.find(({ time }) => time && !time.isBare);
  const { when, isKeyword } = dated ? whenOf(dated, setting) : { when: undefined, isKeyword: true };
  const hasDates = setting.index.filters.hasDates(dayOf(setting.now));
  const newest = hasDates
    ? newestOf(tokens, isLatest, when !== undefined && when.from !== dayOf(setting.now))
    : undefined;

  const nowWords = newest === 'asked' ? tokens.filter((token) => has(token, 'now')) : [];
  const content = tokens.filter((token) => isContent(token, lexicon) && !nowWords.includes(token));
  const subject = without(text, dated && !isKeyword ? [dated, ...nowWords] : nowWords);
  const logWords = content.filter((token) => !has(token, 'entry', 'note'));
  return {
    ...barePlan('look-up', lexicon.language, setting),
    subject: when && content.length === 0 ? '' : subject,
    when,
    newest,
    log: newest === 'asked' && anyHas(content, 'entry') ? logWords.map(({ word }) => word).join(' ') : undefined,
    exact: exactPhrasesIn(subject),
    names: namesAmong(content.slice(0, MAX_NAMES), setting.index),
    asksFor: Object.entries(ASKS_FOR).find(([role]) => anyHas(tokens, role as keyof typeof ASKS_FOR))?.[1],
    isAboutSelf: anyHas(tokens, 'speaker', 'own'),
    welcomes: WELCOMES.filter((role) => anyHas(tokens, role)),
  };
}
