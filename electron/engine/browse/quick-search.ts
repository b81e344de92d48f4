import type { Match } from '../../../shared/answer';
import { noteName } from '../../../shared/note-name';
import { readable } from '../../../shared/readable';
import type { Library } from '../library/library';
import { understand, type Question } from '../question/understand';
import { toHit } from '../search/candidate';
import { retrieve } from '../search/retrieve';
import { contentTerms } from '../text/language';
import { searchable } from '../text/plain';
import { fold, terms, words } from '../text/terms';

const MAX_MATCHES = 30;
const MAX_NAMED = 4;
const SNIPPET_CHARS = 220;
const CHARS_BEFORE = 50;
// Some passage is always nearest. Below this it is no match.
const MIN_SIMILARITY = 0.3;
const MIN_PREFIX_CHARS = 2;

/** The part of the text around its first match, cut at each marked word. */
function snippetOf(source: string, isWanted: (word: string) => boolean): string[] {
  const text = readable(source);
  // Unspaced scripts are matched in pairs of characters.
  const found = Array.from(
    text.matchAll(/(?=([\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{1,2}))[^]|[\p{L}\p{N}\p{M}]+/gu),
  )
    .map(({ 0: word, 1: pair, index }) => ({ start: index, end: index + (pair || word).length, word: pair || word }))
    .filter(({ word }) => isWanted(word));
  const first = found[0]?.start ?? 0;
  const from = first > CHARS_BEFORE * 2 ? Math.min(first, text.indexOf(' ', first - CHARS_BEFORE) + 1 || first) : 0;
  const to = from + SNIPPET_CHARS;
  const pieces: string[] = [];
  let at = from;
  for (const { start, end } of found.filter((it) => it.end <= to)) {
    pieces.push(text.slice(at, Math.max(at, start)), text.slice(Math.max(at, start), end));
    at = end;
  }
  const [opening, ...rest] = [...pieces, text.slice(at, to).toWellFormed()];
  return [from > 0 ? `…${opening}` : opening, ...rest];
}

/** Notes by their name, then passages. */
export async function quickSearch(library: Library, question: Question): Promise<Match[]> {
  const { index } = library;
  const query = understand(question, index);
  const typed = /[\p{L}\p{N}]$/u.test(question.question) ? words(query.topic.text).at(-1) : undefined;
  const prefix = typed && typed.length >= MIN_PREFIX_CHARS ? typed : undefined;
  const topic = { ...query.topic, patterns: [...query.topic.patterns, ...(prefix ? [`${prefix}*`] : [])] };
  const candidates = await retrieve(library, { ...query, topic }, MAX_MATCHES, 'hybrid');

  const wanted = new Set(contentTerms(topic.text, query.language));
  const isWanted = (word: string): boolean =>
    terms(word).some((term) => wanted.has(term)) || (prefix !== undefined && fold(word).startsWith(prefix));
  const matches = candidates
    .filter(
      ({ passage, similarity = 0, inRange }) =>
        words(`${passage.names} ${passage.context} ${searchable(passage.text)}`).some(isWanted) ||
        similarity >= MIN_SIMILARITY ||
        inRange ||
        topic.text === '',
    )
    .map(({ passage, score }): Match => ({
      ...toHit(passage, score),
      date: passage.date,
      snippet: snippetOf(passage.text, isWanted),
    }));

  const name = fold(query.text);
  const named =
    name === '' || query.scope ? [] : index.notes.paths().filter((path) => fold(noteName(path)).startsWith(name));
  const whole = named.slice(0, MAX_NAMED).map((path): Match => {
    const opening = index.passages.ofNote(path, 1)[0]?.text ?? '';
    return (
      matches.find((it) => it.path === path) ?? {
        path,
        start: 0,
        end: 0,
        text: '',
        score: 1,
        snippet: snippetOf(opening, isWanted),
      }
    );
  });
  const all = [...new Set([...whole, ...matches])];
  const stale = library.stale(all.map(({ path }) => path));
  if (stale.length > 0) library.indexer.update(stale);
  return all.filter(({ path }) => !stale.includes(path));
}
