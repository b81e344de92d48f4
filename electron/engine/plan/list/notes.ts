import { allOf, EVERYTHING, isEverything, type Filter } from '../../../../shared/filter';
import { fold } from '../../text/terms';
import { isAskingWord, type Lexicon } from '../lexicon';
import type { Setting } from '../setting';
import type { Piece } from '../time/templates';
import { anyHas, has, runsOf, textOf, type Token } from '../tokens';
import type { Wording } from '../wording';
import { collectionIn, isLabelled } from './collection';
import { combine, unmatched, type Match } from './matches';
import { noteConditions } from './note-conditions';
import { nameTest } from './note-values';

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

/**
 * The notes that a question describes: a collection, with conditions on its tags, properties and dates.
 * `given` is what has been read already. `from` is the collection of an earlier question, where this one narrows it.
 * Gives nothing if a word that may matter is left over.
 */
export function readNotes(wording: Wording, setting: Setting, given: Match[] = [], from?: Filter): Filter | undefined {
  const { tokens, lexicon } = wording;
  const free = unmatched(tokens, given);
  const head = from ? undefined : collectionIn(free, nameTest(tokens, lexicon), setting);
  const collection = from ?? head?.filter ?? EVERYTHING;
  const rest = unmatched(free, head ? [head] : []);
  const conditions = noteConditions(rest, tokens, collection, lexicon, setting);
  const inText = isEverything(collection)
    ? []
    : textMatches(wording, leftOver(rest, conditions, lexicon), collection, setting);
  const matches = [...given, ...conditions, ...inText];

  // A clause with words that mean nothing here, before the one that asks, is a preamble: "Jo is coming, which recipes...".
  const asking = head?.tokens[0]?.clause ?? 0;
  const unknown = leftOver(rest, matches, lexicon);
  if (unknown.some(({ clause }) => clause >= asking)) return undefined;
  const isAside = ({ tokens: [first] }: Match): boolean => unknown.some(({ clause }) => clause === first?.clause);
  const meant = matches.filter(
    (match) => !isAside(match) && (match.negated !== undefined || !isEverything(match.filter)),
  );
  return allOf(head?.filter ?? EVERYTHING, combine(unmatched(tokens, head ? [head] : []), meant));
}
