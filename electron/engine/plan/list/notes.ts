import { allOf, conditionsIn, EVERYTHING, isEverything, type Filter } from '../../../../shared/filter';
import { fold } from '../../text/terms';
import { isAskingWord, type Lexicon } from '../lexicon';
import type { Setting } from '../setting';
import type { Piece } from '../time/templates';
import { anyHas, has, runsOf, textOf, type Token } from '../tokens';
import type { Wording } from '../wording';
import { collectionIn } from './collection';
import { combine, isLabelled, unmatched, withoutPreamble, type Match } from './matches';
import { noteConditions } from './note-conditions';
import { means } from './vocabulary';

export interface NoteReading {
  filter: Filter;
  /** A word for the notes that the folder does not use. */
  unmatched: string[];
}

const NOTE_KINDS = ['notes', 'mentions', 'backlinks', 'links', 'tags', 'narrows', 'swaps', 'corrects'] as const;

// These change what a list holds, so a question is not understood while one of them is unexplained.
const TELLING_ROLES = [
  'task',
  'open',
  'done',
  'cancelled',
  'due',
  'overdue',
  'waiting',
  'inProgress',
  'timeless',
  'template',
  'asksAmount',
] as const;

/** The words that neither help to ask nor were matched. */
function leftOver(tokens: Token[], matches: Match[], lexicon: Lexicon): Token[] {
  const mayMatter = (token: Token): boolean => token.roles.length === 0 || has(token, ...TELLING_ROLES);
  return unmatched(tokens, matches).filter((token) => mayMatter(token) && !isAskingWord(token, lexicon, ...NOTE_KINDS));
}

/** "In the 2024 folder" and "tagged may" are names after all. */
export function withNamedTimes(tokens: Piece[]): Piece[] {
  return tokens.map((token) => {
    const isName =
      token.time && (isLabelled([token], tokens, 'folder') || has(tokens[tokens.indexOf(token) - 1], 'tag'));
    return isName ? { ...token, time: undefined, word: fold(token.text).split(' ').at(-1) ?? '' } : token;
  });
}

/** "Recipes with lentils": words after "with" or "about" that the collection's own text holds. */
function textMatches({ text, tokens }: Wording, words: Token[], collection: Filter, { index }: Setting): Match[] {
  return runsOf(tokens, (token) => words.includes(token)).flatMap((run) => {
    const before = tokens.filter(({ start }) => start < (run[0]?.start ?? 0)).slice(-2);
    const filter: Filter = { kind: 'words', words: textOf(text, run) };
    const isStated = anyHas(before, 'about', 'negation') && index.filters.count(allOf(collection, filter), 1) > 0;
    return isStated ? { tokens: run, filter } : [];
  });
}

/** Whether a "not" has no condition after it to apply to, as in "games i havent tried on a train". */
function hasLooseNegation(tokens: Token[], matches: Match[]): boolean {
  const negation = unmatched(tokens, matches).findLast((token) => has(token, 'negation'));
  return negation !== undefined && !matches.some(({ tokens: [first] }) => first && first.start > negation.start);
}

/** "Restaurants in Soho" needs no folder of restaurants, if a property or a stated tag picks the notes out. */
function mayLeaveOut(unknown: Token[], tokens: Token[], matches: Match[]): boolean {
  const [noun, ...others] = unknown;
  const isPlural = noun !== undefined && (/[^s'’]s$/.test(noun.text) || means(noun.word, 'person'));
  const picksOut = ({ filter, tokens: words }: Match): boolean =>
    conditionsIn(filter).some(
      (it) =>
        (it.kind === 'property' && it.value !== undefined) || (it.kind === 'tag' && isLabelled(words, tokens, 'tag')),
    );
  return isPlural && others.length === 0 && matches.some(picksOut) && !anyHas(tokens, 'experienced');
}

/**
 * The notes that a question describes: a collection, with conditions on its tags, properties and dates.
 * `given` is what has been read already. `from` is the collection of an earlier question, where this one narrows it.
 * Gives nothing if a word that may matter is left over.
 */
export function readNotes(
  wording: Wording,
  setting: Setting,
  given: Match[] = [],
  from?: Filter,
): NoteReading | undefined {
  const { tokens, lexicon } = wording;
  const head = from ? undefined : collectionIn(unmatched(tokens, given), lexicon, setting);
  const collection = from ?? head?.filter ?? EVERYTHING;
  const besidesHead = unmatched(tokens, head ? [head] : []);
  const asking = head?.tokens[0]?.clause ?? 0;
  const rest = unmatched(withoutPreamble(besidesHead, asking), given);

  const conditions = noteConditions(rest, tokens, collection, lexicon, setting);
  const inText = isEverything(collection)
    ? []
    : textMatches(wording, leftOver(rest, conditions, lexicon), collection, setting);
  const matches = [...given, ...conditions, ...inText];
  const meant = matches.filter((match) => match.negated !== undefined || !isEverything(match.filter));
  const unknown = leftOver(rest, matches, lexicon);
  if (!from && hasLooseNegation(rest, meant)) return undefined;
  if (unknown.length > 0 && (head || from || !mayLeaveOut(unknown, tokens, meant))) return undefined;
  const filter = allOf(head?.filter ?? EVERYTHING, combine(besidesHead, meant));
  return { filter, unmatched: unknown.map(({ text }) => text) };
}
