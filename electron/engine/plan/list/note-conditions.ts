// Reads the rest of a list question against what the notes of its collection have.
import type { DayRange } from '../../../../shared/answer';
import { allOf, anyOf, conditionsIn, not, type Filter } from '../../../../shared/filter';
import { isAskingWord, type Lexicon } from '../lexicon';
import { daysWithNotes, type Setting } from '../setting';
import type { Piece } from '../time/templates';
import { anyHas, has, type Token } from '../tokens';
import { labelsOf, type Labels } from './labels';
import { isLabelled, unmatched, type Match } from './matches';
import { nameTest, numberMatches, valueMatches } from './note-values';
import { anyMeaning, folderVocabulary, means, namesIn, type Name } from './vocabulary';

/** Words that are accounted for, and narrow nothing. */
const spent = (tokens: Token[]): Match => ({ tokens, filter: allOf() });

/** The dates that a time is meant of: "films from 1982" goes by their year, and "films I saw in 2024" by any other. */
function dateKeysFor(tokens: Token[], keys: Name<string>[], { dateKeys }: Labels): string[] {
  const named = keys.flatMap(({ meanings }) => meanings.filter((key) => dateKeys.includes(key)));
  if (named.length > 0 || anyHas(tokens, 'written')) return named;
  const years = anyHas(tokens, 'speaker') ? [] : dateKeys.filter((key) => means(key, 'year'));
  return years.length > 0 ? years : dateKeys.filter((key) => !means(key, 'madeOn'));
}

function timeMatches(rest: Piece[], dateKeys: string[], setting: Setting): Match[] {
  function filterFor(days: DayRange): Filter {
    const byProperty = dateKeys.map((key): Filter => ({ kind: 'property', key, days }));
    return byProperty.length > 0 ? anyOf(...byProperty) : { kind: 'days', days };
  }
  return rest.flatMap((token) => {
    const days = token.time && (daysWithNotes(token.time, setting, filterFor) ?? token.time.ranges[0]);
    return days ? { tokens: [token], filter: filterFor(days) } : [];
  });
}

/** "Unread" and "on my wishlist" mean whichever word the folder has for that. */
function toComeMatches(rest: Token[], labels: Labels, isName: (stretch: Token[]) => boolean): Match[] {
  const marked = labels.marked('toCome');
  const get = (words: string[]): Filter[] => (marked && means(words.join(' '), 'toCome') ? [marked] : []);
  const isNoVerb = (stretch: Token[]): boolean => isName(stretch) && !anyHas(stretch, 'yetTo');
  return namesIn(rest, { get }, isNoVerb).map((name) => ({ tokens: name.tokens, filter: anyMeaning(name) }));
}

/** Having a note on a film or a place is taken to mean having seen it, unless the note is marked as still to come. */
function experienceMatch(verb: Token, keys: Name<string>[], labels: Labels): Match {
  const notYet = labels.marked('toCome', 'underWay');
  // A date that only some of the notes have, such as `walked`, says the same.
  const doneOn = labels.dateKeys.filter((it) => !means(it, 'madeOn'));
  const [key] = keys.find(({ tokens }) => tokens.includes(verb))?.meanings ?? (doneOn.length === 1 ? doneOn : []);
  const stated: Filter = key === undefined ? allOf() : { kind: 'property', key };
  return { tokens: [verb], filter: notYet ? not(notYet) : stated, negated: labels.marked('toCome') ?? not(stated) };
}

/** "Books with no rating": a property that is named and given no value. */
function keyMatches(keys: Name<string>[], stated: Match[], isAsking: (token: Token) => boolean): Match[] {
  const used = stated
    .flatMap(({ filter }) => conditionsIn(filter))
    .flatMap((it) => (it.kind === 'property' ? it.key : []));
  return keys.map(({ tokens, meanings }) => {
    if (tokens.every(isAsking) || meanings.some((key) => used.includes(key))) return spent(tokens);
    return { tokens, filter: anyOf(...meanings.map((key): Filter => ({ kind: 'property', key }))) };
  });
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
  const isAsking = (token: Token): boolean => isAskingWord(token, lexicon, 'notes');
  const before = (token: Token): Token | undefined => tokens[tokens.indexOf(token) - 1];

  const isPlace = (stretch: Token[]): boolean => isName(stretch) && isLabelled(stretch, tokens, 'folder');
  const folders = namesIn(rest, folderVocabulary(setting.index), isPlace);
  const stated: Match[] = folders.map((folder) => ({ tokens: folder.tokens, filter: anyMeaning(folder) }));
  // The second word of "finished reading" is no state of its own.
  const isSecondVerb = (token: Token): boolean => has(token, 'experienced') && has(before(token), 'experienced');
  const free = unmatched(rest, stated).filter((token) => !isSecondVerb(token));
  stated.push(...valueMatches(free, tokens, labels, lexicon));
  stated.push(...toComeMatches(unmatched(rest, stated), labels, isName));

  const left = unmatched(rest, stated);
  // "Pages" may be a property too.
  const keys = namesIn(left, labels.keys, (stretch) => isName(stretch) || anyHas(stretch, 'note'));
  const dateKeys = dateKeysFor(tokens, keys, labels);
  const times = timeMatches(left, dateKeys, { ...setting, scope: allOf(setting.scope, collection) });
  stated.push(...numberMatches(left, keys, labels, lexicon), ...times);

  // An unknown word straight after "I" is a verb such as "devoured".
  const unknownVerbs = unmatched(left, [...stated, ...keys]).filter(
    (token) => has(before(token), 'speaker', 'yetTo') && !isAsking(token),
  );
  const verbs = unmatched(left, stated).filter((token) => has(token, 'experienced') || unknownVerbs.includes(token));
  // In "hikes i still want to do", the last word stands for the verb.
  const last = unmatched(left, stated).at(-1);
  const endsInWish = last && has(before(last), 'yetTo') ? last : undefined;
  const [verb = endsInWish] = verbs;
  // A date of watching says that it was watched.
  const isSaid = (times.length > 0 && dateKeys.length > 0) || (verb && isSecondVerb(verb));
  const experience = verb && !isSaid ? [experienceMatch(verb, keys, labels)] : [];
  const bareKeys = keyMatches(keys, stated, (token) => isAsking(token) || verbs.includes(token));
  return [...stated, ...experience, ...bareKeys, spent(verbs)];
}
