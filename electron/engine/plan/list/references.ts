// Lists of the notes that mention some words, that link to a note, or that a note links to.
import { allOf, type Filter } from '../../../../shared/filter';
import { noteName } from '../../../../shared/note-name';
import { keyOf } from '../../notes/facts/fact';
import { isAskingWord } from '../lexicon';
import { nameOf, noteNamedIn, notesNamedIn, notesNamedWith } from '../note-names';
import type { Setting } from '../setting';
import { anyHas, has, runsOf, textOf, TIME, type Token } from '../tokens';
import type { Wording } from '../wording';
import { unmatched, type Match } from './matches';
import { readNotes, type NoteReading } from './notes';

// Past this it is a description of a subject, which no note would hold word for word.
const MAX_WORDS = 3;

function isOwnWord(token: Token, { lexicon }: Wording): boolean {
  return (
    !isAskingWord(token, lexicon, 'mentions', 'backlinks', 'links') &&
    !has(token, 'negation', 'note', 'link', 'mention')
  );
}

/** The words that name what is referred to. They follow the verb, unless nothing does: "where is Ann linked from". */
function targetWords(wording: Wording, verb: 'mention' | 'link'): Token[] {
  const { tokens } = wording;
  const after = tokens.slice(tokens.findLastIndex((token) => has(token, verb)) + 1);
  if (after.some((token) => isOwnWord(token, wording))) return after;
  // In "notes where Ely comes up", only the name nearest to the verb is what comes up.
  const [first] = runsOf(tokens, (token) => isOwnWord(token, wording)).at(-1) ?? [];
  return verb === 'link' ? tokens : tokens.filter(({ start }) => start >= (first?.start ?? 0));
}

export function readMentions(wording: Wording, setting: Setting): NoteReading | undefined {
  const words = targetWords(wording, 'mention');
  const runs = runsOf(words, (token) => isOwnWord(token, wording));
  const matches = runs.map((run): Match => ({
    tokens: run,
    filter: { kind: 'words', words: textOf(wording.text, run) },
  }));
  // Several words that never stand in a row were a subject after all.
  const isSubject = ({ tokens, filter }: Match): boolean =>
    !tokens[0]?.isQuoted &&
    (tokens.length > MAX_WORDS || (tokens.length > 1 && setting.index.filters.count(filter, 1) === 0));
  return matches.length > 0 && !matches.some(isSubject) ? readNotes(wording, setting, matches) : undefined;
}

/** The notes that the words name, and the pages that are linked to but have no note yet. */
function linkMatches(wording: Wording, words: Token[], { index }: Setting): Match[] {
  const linkTo = (tokens: Token[]): Match => ({ tokens, filter: { kind: 'link', to: nameOf(wording.text, tokens) } });
  const isName = (stretch: Token[]): boolean =>
    stretch.some((token) => isOwnWord(token, wording) || token.word === TIME);
  const notes = notesNamedIn(wording.text, words, index, isName);
  const others = runsOf(unmatched(words, notes), (token) => isOwnWord(token, wording)).flatMap((run): Match[] => {
    const name = nameOf(wording.text, run);
    if (index.facts.withKeys('link', [keyOf(name)]).length > 0) return [linkTo(run)];
    // A person goes by their first name, if only one note has it.
    const [only, ...namesakes] = notesNamedWith(name, index);
    return only && namesakes.length === 0 ? [{ tokens: run, filter: { kind: 'link', to: noteName(only) } }] : [];
  });
  return [...notes.map(({ tokens }) => linkTo(tokens)), ...others];
}

export function readBacklinks(wording: Wording, setting: Setting): NoteReading | undefined {
  const matches = anyHas(wording.tokens, 'link') ? linkMatches(wording, targetWords(wording, 'link'), setting) : [];
  return matches.length > 0 ? readNotes(wording, setting, matches) : undefined;
}

/** The note whose own links are asked for. */
export function readLinkSource(wording: Wording, { index }: Setting): Filter | undefined {
  const own = wording.tokens.filter((token) => isOwnWord(token, wording));
  const isWholeName = (stretch: Token[]): boolean => own.length > 0 && own.every((token) => stretch.includes(token));
  const named = noteNamedIn(wording.text, wording.tokens, index, isWholeName);
  return named && allOf({ kind: 'path', path: named.path });
}
