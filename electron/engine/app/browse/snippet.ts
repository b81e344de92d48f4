import { readable } from '../../../../shared/readable';

const SNIPPET_CHARS = 220;
const CHARS_BEFORE = 50;

/** The part of the text around its first match, cut at each marked word. */
export function snippetOf(source: string, isWanted: (word: string) => boolean): string[] {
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
