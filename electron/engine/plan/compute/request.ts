// What a question about figures says by itself, before any log is looked at.
import { periods, type Computation, type Operation, type Period } from '../../../../shared/computation';
import type { Comparison } from '../../../../shared/filter';
import { amountsIn } from '../../text/amounts';
import { dimensionOf, unitOf } from '../../text/figure-words';
import { isSmallWord } from '../../text/language';
import { entriesOf, type Cue } from '../../text/language-file';
import { operationChances, type Chances } from '../intent/classify';
import type { Lexicon } from '../lexicon';
import { boundAmong } from '../list/note-values';
import type { Piece } from '../time/templates';
import type { Time } from '../time/times';
import { anyHas, has, textOf, wordsIn } from '../tokens';
import type { Wording } from '../wording';
import { figureLexicon, isCued, operationFeatures, phrasesOf, type Phrase } from './cues';

/** A word or phrase that may name a log, a column or a value. */
export interface Word extends Phrase {
  text: string;
  unit?: string;
  /** It is one of the ways of asking, so it need match nothing. */
  isAsking: boolean;
  /** It comes straight after "I" or "we". */
  isVerb: boolean;
  isNegated: boolean;
  /** It comes after "how many". */
  isCounted: boolean;
  /** It comes after a small word such as "on" or "for", so it most likely narrows the figure. */
  isLinked: boolean;
  /** It stands outside the question proper, as in "be honest, how often...". So it need match nothing. */
  isAside: boolean;
  /** It comes after "including", so it narrows nothing. */
  isIncluded: boolean;
  /** With the word before it and with the one after it, as "heart rate" gives "hr". */
  initials: string[];
  /** It comes after "and" or "or". */
  isJoined: boolean;
  /** It comes after "by", "per" or "which", so it may be what to group by. */
  groups?: 'each' | 'which';
}

/** Such as "over 10,000 steps". */
export interface Bound {
  comparison: Comparison;
  unit?: string;
  isNegated: boolean;
  /** Its place in the question. */
  start: number;
}

export interface Request {
  wording: Wording;
  chances: Chances<Operation | 'none'>;
  words: Word[];
  times: { time: Time; isNegated: boolean }[];
  bounds: Bound[];
  period?: { period: Period; groups: 'each' | 'which' };
  /** The unit that the figure is wanted in. */
  unit?: string;
  flow: Computation['flow'];
  isCued: (...cues: Cue[]) => boolean;
}

const PERIOD_CUES = { week: 'weekly', month: 'monthly', year: 'yearly' } as const;
// A "not" and the words of a bound reach this many words.
const REACH = 3;
// These tell of a diary's line. In a question, "skipped" is what to look for.
const DIARY_CUES: Cue[] = [
  'planned',
  'missed',
  'someoneElse',
  'yes',
  'no',
  'opposite',
  'rating',
  'weight',
  'upper',
  'lower',
  'change',
  'fall',
  'height',
  'date',
];

function periodNamed({ word }: Piece, { file }: Lexicon): Period | undefined {
  return periods.find((period) => entriesOf(file.dates?.units[period]).flatMap(wordsIn).includes(word));
}

function boundsIn(text: string, tokens: Piece[], isNegated: (token: Piece) => boolean): [Bound, Piece[]][] {
  return amountsIn(text).flatMap((amount): [Bound, Piece[]][] => {
    const own = tokens.filter(({ start, end }) => start < amount.end && end > amount.start);
    const [first] = own;
    // "5k" and "b12" are names, and a date has been read already.
    if (!first || own.some(({ time, isQuoted }) => time || isQuoted)) return [];
    const at = tokens.indexOf(first);
    const before = tokens.slice(Math.max(0, at - REACH), at).filter(({ clause }) => clause === first.clause);
    const after = tokens.slice(at + 1, at + 1 + REACH).filter((token) => has(token, 'orMore', 'orLess'));
    const isFrom = has(tokens[at + 1], 'and') && /^\d/.test(tokens[at + 2]?.word ?? '');
    const isTo = has(before.at(-1), 'and') && /^\d/.test(before.at(-2)?.word ?? '');
    const is = (isTo && '<=') || boundAmong([...before.slice(-2), ...after]) || (isFrom && '>=') || undefined;
    if (!is && /\p{L}/u.test(first.word)) return [];
    const unit = unitOf(amount.unit ?? '');
    const bound: Bound = {
      comparison: { is: is ?? '=', than: amount.number },
      unit,
      isNegated: isNegated(first),
      start: first.start,
    };
    return [[bound, [first, ...[...before, ...after].filter((token) => boundAmong([token]))]]];
  });
}

/** The question proper runs from its "how much" or "when" to the end of that clause, if it names a subject there. */
function withAsides(words: Word[], opening?: Piece): Word[] {
  const isProper = ({ tokens: [first] }: Word): boolean =>
    first.clause === opening?.clause && first.start >= opening.start;
  if (!words.some((word) => isProper(word) && !word.isAsking)) return words;
  return words.map((word) => ({ ...word, isAside: !isProper(word) }));
}

export function readRequest(wording: Wording): Request {
  const { text, tokens, lexicon } = wording;
  const chances = operationChances(operationFeatures(tokens, lexicon));
  const isOfEvents = chances.count + chances.first + chances.last >= 0.5;
  const askingWords = figureLexicon(lexicon)[isOfEvents ? 'eventAskingWords' : 'askingWords'];
  const phrases = phrasesOf(tokens, lexicon);
  const phraseOf = (token?: Piece): Phrase[] => phrases.filter((phrase) => token && phrase.tokens.includes(token));
  const isSmall = (token: Piece): boolean => isSmallWord(token.word, lexicon.language) && !token.isQuoted;
  /** The words before a token in its clause, the nearest first. */
  const before = (token: Piece): Piece[] =>
    tokens.filter(({ start, clause }) => start < token.start && clause === token.clause).toReversed();
  // The "without" of "without tax" belongs to its phrase.
  const isNegation = (token: Piece): boolean =>
    has(token, 'negation') && phraseOf(token)[0]?.tokens.length === 1 && !isCued(phraseOf(token), 'missed');
  const isNegated = (token: Piece): boolean =>
    before(token)
      .slice(0, REACH + 1)
      .some(isNegation);
  function groupsAt(token: Piece): Word['groups'] {
    const [previous] = before(token);
    if (isCued(phraseOf(previous), 'by')) return 'each';
    return has(previous, 'asksChoice') || previous?.start === 0 ? 'which' : undefined;
  }

  function initialsAt(token: Piece): string[] {
    const at = tokens.indexOf(token);
    const pairs = [tokens.slice(Math.max(0, at - 1), at + 1), tokens.slice(at, at + 2)];
    return pairs.flatMap((pair) =>
      pair.length === 2 && !pair.some(isSmall) ? pair.map(({ word }) => word[0]).join('') : [],
    );
  }

  const bounds = boundsIn(text, tokens, isNegated);
  const groupings = phrases.flatMap((phrase) => {
    const [token] = phrase.tokens;
    const cued = periods.find((period) => phrase.cues.includes(PERIOD_CUES[period]));
    const [period, groups] = cued ? [cued, 'each' as const] : [periodNamed(token, lexicon), groupsAt(token)];
    return period && groups ? { period, groups, token } : [];
  });
  const taken = [...bounds.flatMap(([, own]) => own), ...groupings.map(({ token }) => token)];

  const words = phrases.flatMap(({ tokens: own, cues }): Word[] => {
    const [first] = own;
    const isEmpty = (own.every(isSmall) && !cues.includes('most')) || cues.includes('including');
    if (first.time || taken.includes(first) || isEmpty || (own.length === 1 && isNegation(first))) return [];
    const unit = own.length === 1 ? unitOf(first.word) : undefined;
    const isCue = cues.some(
      (cue) => !DIARY_CUES.includes(cue) || ((cue === 'change' || cue === 'fall') && own.length > 1),
    );
    const isAsking = !first.isQuoted && (isCue || unit !== undefined || own.every(({ word }) => askingWords.has(word)));
    const leading = before(first);
    const isVerb = has(
      leading.find((token) => has(token, 'speaker') || !(isSmall(token) || has(token, 'now', 'timeless'))),
      'speaker',
    );
    const isJoined = anyHas(leading.slice(0, 2), 'and', 'or');
    const isCounted = isCued(phraseOf(leading[0]), 'howMany');
    const isLinked = !isVerb && leading[0] !== undefined && isSmall(leading[0]);
    const isIncluded = leading.slice(0, REACH).some((token) => isCued(phraseOf(token), 'including'));
    const word = {
      tokens: own,
      cues,
      text: textOf(text, own),
      unit,
      isAsking,
      isVerb,
      isJoined,
      isCounted,
      isLinked,
      isIncluded,
      isAside: false,
      initials: initialsAt(first),
    };
    return [{ ...word, isNegated: isNegated(first), groups: groupsAt(first) }];
  });

  const opening = tokens.find(
    (token) => isSmall(token) && (has(token, 'asksAmount', 'asksTime') || isCued(phraseOf(token), 'times')),
  );
  const isOfBound = (word: Word): boolean => bounds.some(([, [number]]) => before(word.tokens[0])[0] === number);
  const units = words.flatMap((word) => (!isOfBound(word) && word.unit) || []);
  return {
    wording,
    chances,
    words: withAsides(
      words.filter(({ isIncluded }) => !isIncluded),
      opening,
    ),
    times: tokens.flatMap((token) => (token.time ? { time: token.time, isNegated: isNegated(token) } : [])),
    bounds: bounds.map(([bound]) => bound),
    period: groupings[0],
    unit: units.find(dimensionOf),
    flow: (['earned', 'spent'] as const).find((cue) => isCued(phrases, cue)),
    isCued: (...cues) => isCued(phrases, ...cues),
  };
}
