// A question as one about the dated lines of a diary, such as "how often did I swim?".
import { needsNumbers, type Operation } from '../../../../shared/computation';
import { allOf, not, type Filter } from '../../../../shared/filter';
import { ALL_DAYS } from '../../../../shared/plan-fields';
import { amountsIn } from '../../text/amounts';
import { formsOf } from '../../text/figure-words';
import { isSmallWord } from '../../text/language';
import { phraseOf } from '../../text/terms';
import { namesAmong } from '../names';
import type { Setting } from '../setting';
import { has } from '../tokens';
import { daysFilter } from './conditions';
import { termsOf } from './likeness';
import { computationFor, operationFeaturesOf, type Reading } from './reading';
import type { Request, Word } from './request';

/** The name that a line's own number goes by in a Filter. */
export const LINE_AMOUNT = 'amount';
const QUANTITIES = ['distance', 'duration', 'weight', 'money'] as const;
// These are enough to tell a subject that recurs from one that is named once.
const PASSAGES_COUNTED = 20;
// No word that labels a number is longer.
const LABEL_CHARS = 30;

/** The event as its writer might put it. "How many times did I bake bread in May?" gives "I bake bread." */
export function statementOf({ wording: { tokens, lexicon }, words }: Request, subject: Word[]): string {
  const own = subject.flatMap((word) => word.tokens);
  const speaker = tokens.find((token) => has(token, 'speaker'));
  const isOfAsking = (token: (typeof tokens)[number]): boolean =>
    token.time !== undefined ||
    has(token, 'speaker', 'now') ||
    words.some((word) => word.tokens.includes(token) && word.cues.length > 0 && !subject.includes(word));
  const [first = 0, last = 0] = [own[0]?.start, own.at(-1)?.start];
  const from = speaker && speaker.start < first ? speaker.start : first;
  const said = tokens.filter((token) => token.start >= from && token.start <= last && !isOfAsking(token));
  const hasVerb =
    (speaker && speaker.start < first) ||
    !said.every((token) => own.includes(token) || isSmallWord(token.word, lexicon.language));
  const text = said.map((token) => token.text).join(' ');
  return hasVerb || subject[0]?.isVerb ? `I ${text}.` : `There was ${text}.`;
}

/** The words that say what happened. In "how many lengths did I swim", a sum has "lengths" as its unit. */
export const eventWords = ({ words }: Request): Word[] =>
  words.filter(({ isAsking, isNegated, isAside }) => !isAsking && !isNegated && !isAside);

/** The word that the notes' numbers go with: the "lengths" of "40 lengths", or else the "pain" of "pain 6". */
function quantityAmong(words: Word[], passages: string[]): { word: Word; isCounted: boolean } | undefined {
  const amounts = passages.flatMap((text) =>
    amountsIn(text).map(({ unit = '', start }) => ({
      after: phraseOf(unit),
      before: phraseOf(/\p{L}+(?=[: ]*$)/u.exec(text.slice(Math.max(0, start - LABEL_CHARS), start))?.[0] ?? ''),
    })),
  );
  const nouns = words.filter(({ isVerb }) => !isVerb);
  const counted = nouns.find(({ text }) => amounts.some(({ after }) => after === phraseOf(text)));
  const word = counted ?? nouns.find(({ text }) => amounts.some(({ before }) => before === phraseOf(text)));
  return word && { word, isCounted: counted !== undefined };
}

/** "Did I drink a pint" may be told as "had 2 pints", so the subject is tried with its verb and without. */
export function diaryReadings(request: Request, ops: Operation[], { index, scope }: Setting): Reading[] {
  const all = eventWords(request);
  const inScope = index.filters.passageIds(scope);
  if (all.length === 0 || !index.filters.hasDates(ALL_DAYS.to)) return [];
  const days = daysFilter(request, (range) => index.filters.count(allOf(scope, { kind: 'days', days: range }), 1) > 0);
  const unwanted = request.words.filter(({ isAsking, isNegated, isAside }) => isNegated && !isAsking && !isAside);
  const bounds = request.bounds.map(({ comparison }): Filter => ({
    kind: 'property',
    key: LINE_AMOUNT,
    number: comparison,
  }));
  const filter = allOf(...unwanted.map(({ text }) => not({ kind: 'words', words: text })), ...bounds, days);

  const passagesWith = (some: Word[], among = inScope): string[] =>
    index.passages.inProse(some.flatMap(termsOf).map(formsOf), among, PASSAGES_COUNTED).map(({ text }) => text);
  const recurrenceOf = (passages: string[]): number => Math.log(passages.length + 1) / Math.log(PASSAGES_COUNTED + 1);
  const withAll = passagesWith(all);
  const known = all.filter((word) => passagesWith([word]).length > 0);
  const names = namesAmong(
    all.flatMap(({ tokens }) => tokens),
    index,
  );
  const isName = ({ tokens }: Word): boolean => tokens.some(({ text }) => names.includes(text));
  const from = { kind: 'diary', statement: statementOf(request, all) } as const;
  const unit = request.unit ?? request.bounds[0]?.unit;

  function readingsOf(words: Word[], together: string[]): Reading[] {
    const isOnlyAtOtherTimes =
      together.length > 0 &&
      request.times.length > 0 &&
      passagesWith(words, index.filters.passageIds(allOf(scope, days))).length === 0;
    const quantity = quantityAmong(words, together);
    const of = quantity?.word.text ?? (unit ? undefined : QUANTITIES.find((cue) => request.isCued(cue)));
    const isVerbless = words !== all;
    // "How many visits" is a total only where the notes write a number before "visits".
    const isOfEvents = !quantity?.isCounted && request.words.some((word) => word.isCounted && !word.unit);
    return ops
      .filter((op) => op !== 'sum' || !isOfEvents)
      .map((op) => {
        const compute = {
          ...computationFor(op, from, request),
          unit,
          of: needsNumbers(op) || bounds.length > 0 ? of : undefined,
        };
        const isOfAmounts = quantity?.isCounted === true && quantity.word.isCounted && bounds.length === 0;
        const features = {
          diary: 1,
          ...operationFeaturesOf(op, request),
          together: Number(together.length > 0),
          recurs: recurrenceOf(together),
          verbless: Number(isVerbless),
          verblessAmounts: Number(isVerbless && needsNumbers(op)),
          verblessThoughVerbRecurs: isVerbless ? recurrenceOf(withAll) : 0,
          onlyAtOtherTimes: Number(isOnlyAtOtherTimes),
          diaryBounds: Number(bounds.length > 0),
          shareKnown: words.filter((word) => known.includes(word)).length / words.length,
          nameRecurs: words.some(isName) ? recurrenceOf(passagesWith(words.filter(isName))) : 0,
          unknownName: Number(words.some((word) => isName(word) && !known.includes(word))),
          eventWords: Math.log(words.length),
          diaryHasDays: Number(request.times.length > 0),
          diaryFirstOrLast: Number(op === 'first' || op === 'last'),
          diaryTimes: Number(op === 'count' && request.isCued('times', 'day')),
          diaryNumbers: Number(needsNumbers(op)),
          diaryUnit: Number(needsNumbers(op) && (unit !== undefined || of !== undefined)),
          diaryMoney: Number(needsNumbers(op) && request.isCued('money', 'spent', 'earned')),
          diarySumOfCounted: Number(op === 'sum' && isOfAmounts),
          diaryCountOfCounted: Number(op === 'count' && isOfAmounts),
        };
        return { subject: words.map(({ text }) => text).join(' '), filter, names, compute, features };
      });
  }

  const followsName = (i: number): boolean =>
    all.slice(Math.max(0, i - 1), i).some((word) => isName(word) && !word.text.endsWith('s'));
  // Without "skip", the question would be its own opposite.
  const nouns = all.filter(
    (word, i) => !(word.isVerb || (followsName(i) && !isName(word))) || word.cues.includes('missed'),
  );
  const withNouns = nouns.length < all.length && !nouns.every(isName) ? passagesWith(nouns) : [];
  return [...readingsOf(all, withAll), ...(withNouns.length > withAll.length ? readingsOf(nouns, withNouns) : [])];
}
