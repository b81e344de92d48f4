// Lists of the notes that mention some words, that link to a note, or that a note links to.
import { allOf, type Filter } from '../../../../shared/filter';
import { noteName } from '../../../../shared/note-name';
import { keyOf } from '../../notes/facts/fact';
import { isAskingWord } from '../lexicon';
import { noteNamedIn } from '../note-names';
import type { Setting } from '../setting';
import { anyHas, has, runsOf, textOf, TIME, type Token } from '../tokens';
import type { Wording } from '../wording';
import { unmatched, type Match } from './matches';
import { readNotes } from './notes';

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
  return after.some((token) => isOwnWord(token, wording)) ? after : tokens;
}

export function readMentions(wording: Wording, setting: Setting): Filter | undefined {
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

export function readBacklinks(wording: Wording, setting: Setting): Filter | undefined {
  const { text } = wording;
  const { index } = setting;
  const matches: Match[] = [];
  const words = targetWords(wording, 'link');
  const isName = (stretch: Token[]): boolean =>
    stretch.some((token) => isOwnWord(token, wording) || token.word === TIME);
  // A possessive is tried without its ending.
  const bare = words.map((token) => (/['’]s$/.test(token.text) ? { ...token, end: token.end - 2 } : token));
  for (let named; (named = noteNamedIn(text, unmatched(bare, matches), index, isName));) {
    matches.push({ tokens: named.tokens, filter: { kind: 'link', to: noteName(named.path) } });
    const exact: Filter = { kind: 'link', to: textOf(text, named.tokens) };
    if (keyOf(exact.to) !== keyOf(noteName(named.path)) && exact.to.includes('/'))
      matches[matches.length - 1] = { tokens: named.tokens, filter: exact };
  }
  // A link may name a page that has no note yet.
  for (const run of runsOf(unmatched(bare, matches), (token) => isOwnWord(token, wording))) {
    const to = textOf(text, run);
    if (index.facts.withKeys('link', [keyOf(to)]).length > 0)
      matches.push({ tokens: run, filter: { kind: 'link', to } });
  }
  const original = ({ tokens, filter }: Match): Match => ({
    filter,
    tokens: tokens.map((token) => words[bare.indexOf(token)] ?? token),
  });
  return matches.length > 0 && anyHas(wording.tokens, 'link')
    ? readNotes(wording, setting, matches.map(original))
    : undefined;
}

/** The note whose own links are asked for. */
export function readLinkSource(wording: Wording, { index }: Setting): Filter | undefined {
  const own = wording.tokens.filter((token) => isOwnWord(token, wording));
  const isWholeName = (stretch: Token[]): boolean => own.length > 0 && own.every((token) => stretch.includes(token));
  const named = noteNamedIn(wording.text, wording.tokens, index, isWholeName);
  return named && allOf({ kind: 'path', path: named.path });
}
