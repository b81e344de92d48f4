import { allOf, type Comparison, type Filter } from '../../../../shared/filter';
import { isSmallWord } from '../../text/language';
import { isAskingWord, wordsFor, type Lexicon } from '../lexicon';
import { anyHas, has, TIME, wordsIn, type Token } from '../tokens';
import type { Labels } from './labels';
import { isLabelled, unmatched, type Match } from './matches';
import { anyMeaning, means, namesIn, type Name } from './vocabulary';

const BOUNDS = [
  ['atLeast', '>='],
  ['orMore', '>='],
  ['atMost', '<='],
  ['orLess', '<='],
  ['above', '>'],
  ['below', '<'],
] as const;
// The words of a bound stand this close to its number, as in "8 stars or more".
const BOUND_REACH = 3;

export const boundAmong = (tokens: Token[]): Comparison['is'] | undefined =>
  BOUNDS.find(([role]) => anyHas(tokens, role))?.[1];

const isDigits = ({ word }: Token): boolean => /^\d/.test(word);

/** Gives a test of whether some of the question's words could be a name in the notes, rather than the way that it is put. */
export function nameTest(tokens: Token[], lexicon: Lexicon): (stretch: Token[]) => boolean {
  // The "own" of "games i own" is no small word.
  const isVerb = (token: Token): boolean =>
    means(token.word, 'owned') && !has(tokens[tokens.indexOf(token) - 1], 'own');
  const isSmall = (token: Token): boolean =>
    (isSmallWord(token.word, lexicon.language) && !isVerb(token)) || has(token, 'negation');
  return (stretch) => {
    const at = tokens.findIndex((token) => token === stretch[0]);
    const isUnbroken = stretch.every((token, i) => token === tokens[at + i]);
    if (!isUnbroken || stretch.every(isSmall) || stretch.some(({ word }) => word === TIME)) return false;
    const isAboutNotes = stretch.length === 1 && anyHas(stretch, 'all', 'note', 'tag', 'folder');
    return !isAboutNotes || has(tokens[at - 1], 'tag');
  };
}

/** Only a word that does not help to ask is ever guessed at. */
export function guessTest(lexicon: Lexicon): (token: Token) => boolean {
  return (token) => token.roles.length === 0 && !isAskingWord(token, lexicon, 'notes', 'narrows', 'swaps');
}

/** Tags and values. A value belongs to the property that is named with it, as in "Tati as the director". */
export function valueMatches(rest: Token[], tokens: Token[], labels: Labels, lexicon: Lexicon): Match[] {
  const isName = nameTest(tokens, lexicon);
  const isOwnName = (stretch: Token[]): boolean =>
    isName(stretch) && !stretch.some((token) => isAskingWord(token, lexicon, 'notes'));
  const whole = namesIn(rest, labels.values, isName, guessTest(lexicon));
  const names = [...whole, ...namesIn(unmatched(rest, whole), labels.partsOfValues, isOwnName)];
  const namedKeys = namesIn(unmatched(rest, names), labels.keys, isName).flatMap(({ meanings }) => meanings);
  return names.map((name) => {
    const wantsTag = name.tokens[0]?.text.startsWith('#') || isLabelled(name.tokens, tokens, 'tag');
    const isPreferred = (meaning: Filter): boolean =>
      wantsTag ? meaning.kind === 'tag' : meaning.kind === 'property' && namedKeys.includes(meaning.key);
    const meanings = name.meanings.some(isPreferred) ? name.meanings.filter(isPreferred) : name.meanings;
    return { tokens: name.tokens, filter: anyMeaning({ meanings }) };
  });
}

/** "Rated above 7", "five stars", "more than 300 pages". */
export function numberMatches(rest: Token[], keys: Name<string>[], { numberKeys }: Labels, lexicon: Lexicon): Match[] {
  const named = keys.flatMap(({ tokens: [token], meanings }) =>
    meanings.flatMap((key) => (token && numberKeys.includes(key) ? { key, token } : [])),
  );
  // With no property named, a number is of the only one that it could be.
  const unnamed = numberKeys.filter((key) => !means(key, 'rating'));
  const onlyKey = unnamed.length === 1 ? unnamed[0] : undefined;

  function numberAt(token: Token, next?: Token): number | undefined {
    if (isDigits(token)) return Number.parseFloat(token.word.replace(',', '.'));
    // "One" and "a" are seldom numbers.
    const isBeforeKey = named.some((it) => it.token === next) && !isSmallWord(token.word, lexicon.language);
    return isBeforeKey ? lexicon.numbers.get(token.word) : undefined;
  }

  return rest.flatMap((token, i): Match[] => {
    const than = numberAt(token, rest[i + 1]);
    if (than === undefined) return [];
    const before = rest.slice(Math.max(0, i - BOUND_REACH), i);
    // The 10 of "8 out of 10" is the scale.
    if (before.some(isDigits) && !anyHas(before, 'and', 'or')) return [{ tokens: [token], filter: allOf() }];
    const distance = (it: { token: Token }): number => Math.abs(it.token.start - token.start);
    const [nearest] = named.toSorted((a, b) => distance(a) - distance(b));
    const isMoney = rest.some(({ word }) => wordsFor('price').some(([first]) => first && word.startsWith(first)));
    const key =
      nearest?.key ??
      (isMoney ? numberKeys.find((it) => wordsIn(it).some((word) => means(word, 'price'))) : undefined) ??
      onlyKey;
    if (key === undefined) return [];
    const around = [...before, ...rest.slice(i, i + BOUND_REACH + 1)];
    // "Between 10 and 30" has no word for its bounds.
    const isFrom = has(rest[i + 1], 'and') && rest[i + 2] !== undefined && isDigits(rest[i + 2] as Token);
    const isTo = has(rest[i - 1], 'and') && before.some(isDigits);
    const is = boundAmong(around) ?? ((isFrom && '>=') || (isTo && '<=') || '=');
    const number: Comparison = { is, than };
    // An unknown word after the number is its unit.
    const unit = rest
      .slice(i + 1, i + 2)
      .filter((next) => next.roles.length === 0 && next.word !== TIME && !isDigits(next));
    const bound = around.filter((it) => has(it, 'above', 'below', 'orMore', 'orLess', 'atLeast', 'atMost'));
    return [
      { tokens: [token, ...unit], filter: { kind: 'property', key, number } },
      { tokens: bound, filter: allOf() },
    ];
  });
}
