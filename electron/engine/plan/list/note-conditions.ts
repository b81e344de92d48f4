// Reads the rest of a list question against what the notes of its collection have.
import type { DayRange } from '../../../../shared/answer';
import { allOf, anyOf, not, type Comparison, type Filter } from '../../../../shared/filter';
import { isSmallWord } from '../../text/language';
import { isAskingWord, type Lexicon } from '../lexicon';
import { daysWithNotes, type Setting } from '../setting';
import type { Piece } from '../time/templates';
import { anyHas, has, TIME, type Token } from '../tokens';
import { isLabelled } from './collection';
import { labelsOf, type Labels } from './labels';
import { unmatched, type Match } from './matches';
import { anyMeaning, folderVocabulary, means, namesIn } from './vocabulary';

interface NamedKey {
  tokens: Token[];
  meanings: string[];
}

const BOUNDS = { atLeast: '>=', orMore: '>=', atMost: '<=', orLess: '<=', above: '>', below: '<' } as const;
// The words of a bound stand this close to its number, as in "8 stars or more".
const BOUND_REACH = 3;

/** Whether some words could be a name in the notes, rather than the way that the question is put. */
export function nameTest(tokens: Token[], lexicon: Lexicon): (stretch: Token[]) => boolean {
  const isSmall = (token: Token): boolean => isSmallWord(token.word, lexicon.language) || has(token, 'negation');
  return (stretch) => {
    const [first] = stretch;
    const isUnbroken = stretch.every((token, i) => token === tokens[tokens.findIndex((it) => it === first) + i]);
    if (!isUnbroken || stretch.every(isSmall) || stretch.some(({ word }) => word === TIME)) return false;
    return (
      stretch.length > 1 || !has(first, 'all', 'note', 'tag', 'folder', 'now') || isLabelled(stretch, tokens, 'tag')
    );
  };
}

/** A value belongs to the property that is named with it, as in "Tati as the director". */
function valueMatches(rest: Token[], tokens: Token[], labels: Labels, lexicon: Lexicon): Match[] {
  const isName = nameTest(tokens, lexicon);
  const isOwnName = (stretch: Token[]): boolean =>
    isName(stretch) && !stretch.some((token) => isAskingWord(token, lexicon, 'notes'));
  const whole = namesIn(rest, labels.values, isName);
  const names = [...whole, ...namesIn(unmatched(rest, whole), labels.partsOfValues, isOwnName)];
  const namedKeys = namesIn(unmatched(rest, names), labels.keys, isName).flatMap(({ meanings }) => meanings);
  return names.map((name) => {
    const wantsTag = name.tokens[0]?.text.startsWith('#') || isLabelled(name.tokens, tokens, 'tag');
    const preferred = name.meanings.filter((it) =>
      wantsTag ? it.kind === 'tag' : 'key' in it && namedKeys.includes(it.key),
    );
    return { tokens: name.tokens, filter: anyMeaning(preferred.length > 0 ? { meanings: preferred } : name) };
  });
}

/** "Rated above 7", "5 stars", "more than 300 pages". */
function numberMatches(rest: Token[], keys: NamedKey[], labels: Labels, lexicon: Lexicon): Match[] {
  const numeric = keys.filter(({ meanings }) => meanings.some((key) => labels.numberKeys.includes(key)));
  const unnamed = labels.numberKeys.filter((key) => !means(key, 'rating'));
  return rest.flatMap((token, i): Match[] => {
    const isBeforeKey = numeric.some(({ tokens }) => tokens[0] === rest[i + 1]);
    const spelled =
      isBeforeKey && !isSmallWord(token.word, lexicon.language) ? lexicon.numbers.get(token.word) : undefined;
    const than = /^\d/.test(token.word) ? Number.parseFloat(token.word.replace(',', '.')) : spelled;
    if (than === undefined) return [];
    // The 10 of "8 out of 10" is the scale.
    if (rest.slice(Math.max(0, i - BOUND_REACH), i).some(({ word }) => /^\d/.test(word)))
      return [{ tokens: [token], filter: allOf() }];
    const distance = ({ tokens }: NamedKey): number => Math.abs((tokens[0]?.start ?? 0) - token.start);
    const [nearest] = numeric.toSorted((a, b) => distance(a) - distance(b));
    const [key, ...others] = nearest?.meanings.filter((it) => labels.numberKeys.includes(it)) ?? unnamed;
    if (key === undefined || (!nearest && others.length > 0)) return [];
    const around = rest.slice(Math.max(0, i - BOUND_REACH), i + BOUND_REACH + 1);
    const bound = Object.entries(BOUNDS).find(([role]) => anyHas(around, role as keyof typeof BOUNDS));
    const number: Comparison = { is: bound?.[1] ?? '=', than };
    // With no key named, the word after the number is its unit.
    const unit = nearest ? [] : rest.slice(i + 1, i + 2);
    return [{ tokens: [token, ...unit], filter: { kind: 'property', key, number } }];
  });
}

/** The dates that a time is meant of: "films from 1982" goes by their year, and "films I saw in 2024" by any other. */
function dateKeysFor(tokens: Token[], keys: NamedKey[], { dateKeys }: Labels): string[] {
  const named = keys.flatMap(({ meanings }) => meanings.filter((key) => dateKeys.includes(key)));
  if (named.length > 0 || anyHas(tokens, 'written')) return named;
  const years = anyHas(tokens, 'speaker') ? [] : dateKeys.filter((key) => means(key, 'year'));
  return years.length > 0 ? years : dateKeys.filter((key) => !means(key, 'madeOn'));
}

function timeMatches(rest: Piece[], dateKeys: string[], setting: Setting): Match[] {
  const filterFor = (days: DayRange): Filter =>
    dateKeys.length > 0
      ? anyOf(...dateKeys.map((key): Filter => ({ kind: 'property', key, days })))
      : { kind: 'days', days };
  return rest.flatMap((token) => {
    const days = token.time && (daysWithNotes(token.time, setting, filterFor) ?? token.time.ranges[0]);
    return days ? { tokens: [token], filter: filterFor(days) } : [];
  });
}

/** Having a note on a film or a place is taken to mean having seen it, unless the note is marked as still to come. */
function experienceMatch(verbs: Token[], keys: NamedKey[], labels: Labels): Match | undefined {
  const [verb] = verbs;
  if (!verb) return undefined;
  const notYet = labels.marked('toCome', 'underWay');
  const [key] = keys.find(({ tokens }) => tokens.includes(verb))?.meanings ?? [];
  const stated: Filter | undefined = key === undefined ? undefined : { kind: 'property', key };
  const filter = notYet ? not(notYet) : (stated ?? allOf());
  return { tokens: [verb], filter, negated: labels.marked('toCome') ?? not(stated ?? allOf()) };
}

/** The conditions that `rest` states. `tokens` is the whole question. */
export function noteConditions(
  rest: Piece[],
  tokens: Token[],
  collection: Filter,
  lexicon: Lexicon,
  setting: Setting,
): Match[] {
  const labels = labelsOf(collection, setting.index);
  const isName = nameTest(tokens, lexicon);
  const isPlace = (stretch: Token[]): boolean => isName(stretch) && isLabelled(stretch, tokens, 'folder');
  const places = namesIn(rest, folderVocabulary(setting.index), isPlace);
  const values = valueMatches(unmatched(rest, places), tokens, labels, lexicon);
  const left = unmatched(rest, [...places, ...values]);
  // "Pages" is a property only beside a number.
  const keys = namesIn(left, labels.keys, (stretch) => isName(stretch) || anyHas(stretch, 'note'));
  const numbers = numberMatches(left, keys, labels, lexicon);
  const dateKeys = dateKeysFor(tokens, keys, labels);
  const times = timeMatches(left, dateKeys, { ...setting, scope: allOf(setting.scope, collection) });
  const stated = [...places.map((place) => ({ ...place, filter: anyMeaning(place) })), ...values, ...numbers, ...times];

  // An unknown word straight after "I" is a verb such as "devoured". The verb of "finished reading" is said once.
  const isVerb = (token: Token): boolean =>
    has(token, 'experienced') ||
    (has(tokens[tokens.indexOf(token) - 1], 'speaker') && !isAskingWord(token, lexicon, 'notes'));
  const verbs = unmatched(left, stated).filter(
    (token) => isVerb(token) && (has(token, 'experienced') || unmatched([token], keys).length > 0),
  );
  const isSaid = values.some(
    (value) =>
      anyHas(value.tokens, 'experienced') && tokens[tokens.indexOf(value.tokens.at(-1) as Token) + 1] === verbs[0],
  );
  const experience =
    isSaid || (times.length > 0 && dateKeys.length > 0) ? undefined : experienceMatch(verbs, keys, labels);

  const usedKeys = new Set(
    stated
      .flatMap(({ filter }) => ('of' in filter && filter.kind !== 'not' ? filter.of : [filter]))
      .flatMap((it) => ('key' in it ? it.key : [])),
  );
  const bareKeys = keys.map(({ tokens: words, meanings }): Match => {
    const isAsking = words.every((token) => isAskingWord(token, lexicon, 'notes') || verbs.includes(token));
    const isCondition = !isAsking && !meanings.some((key) => usedKeys.has(key));
    return {
      tokens: words,
      filter: isCondition ? anyOf(...meanings.map((key): Filter => ({ kind: 'property', key }))) : allOf(),
    };
  });
  const spentVerbs = verbs.map((verb): Match => ({ tokens: [verb], filter: allOf() }));
  return [...stated, ...(experience ? [experience] : []), ...bareKeys, ...spentVerbs];
}
