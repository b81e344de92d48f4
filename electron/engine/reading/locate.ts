import type { Located, Span } from '../../../shared/answer';
import type { Params } from '../../../shared/contract';
import { noteName } from '../../../shared/note-name';
import { claimKeys, keysIn, shareHeld } from '../answer/check/wording';
import { currentText, refresh } from '../library/current-text';
import type { Library } from '../library/library';
import { phraseOf } from '../question/probe';
import { splitSentences } from '../text/sentences';
import { slice } from '../text/spans';

type Saved = Params<'locate'>['citation'];

const PASSAGES_SEARCHED = 20;
// A shorter sentence could stand in any note by chance.
const DISTINCT_CHARS = 25;
// With this share of the old words, a sentence is the old one edited.
const EDITED_SHARE = 0.6;

const squeezed = (text: string): string => text.replace(/\s+/g, '');

/** Where the quote is now, even if it was wrapped anew. Among twins, the one after the same words, else the nearest. */
function findQuote(text: string, { quote, before, start }: Saved): Span | undefined {
  const words = quote
    .trim()
    .split(/\s+/)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  // "Costs 52" is no longer there once it says "Costs 520", nor "Ann" in "Anna".
  const starts = /^[\p{sc=Latin}\d]/u.test(quote) ? String.raw`(?<![\p{sc=Latin}\d]|\d[.,])` : '';
  const ends = /[\p{sc=Latin}\d]$/u.test(quote)
    ? String.raw`(?![\p{sc=Latin}\d]|[.,]\d)`
    : /\d\.$/.test(quote)
      ? String.raw`(?!\d)`
      : '';
  const spans = Array.from(
    text.matchAll(new RegExp(starts + words.join(String.raw`\s+`) + ends, 'gu')),
    ({ 0: found, index }) => ({ start: index, end: index + found.length }),
  );
  const following = spans.filter((span) =>
    squeezed(text.slice(Math.max(0, span.start - before.length * 2), span.start)).endsWith(squeezed(before)),
  );
  return (following.length > 0 ? following : spans).sort(
    (a, b) => Math.abs(a.start - start) - Math.abs(b.start - start),
  )[0];
}

function findEdited(text: string, { quote }: Saved): Span | undefined {
  const wanted = claimKeys(quote);
  const scored = splitSentences(text).map((span) => ({ span, share: shareHeld(wanted, keysIn(slice(text, span))) }));
  return wanted.length > 0
    ? scored.filter(({ share }) => share >= EDITED_SHARE).sort((a, b) => b.share - a.share)[0]?.span
    : undefined;
}

/** Finds a saved citation in the notes as they are now. With no quote, it gives the whole note. */
export async function locate(library: Library, saved: Saved): Promise<Located> {
  if (saved.quote.trim() === '')
    return { state: 'found', path: saved.path, text: await currentText(library, saved.path) };
  const located = await search(library, saved);
  const { notes, passages } = library.index;
  const note = located.span && notes.get(located.path);
  return note ? { ...located, page: passages.at(note.id, located.span?.start ?? 0)?.page } : located;
}

async function search(library: Library, saved: Saved): Promise<Located> {
  const { notes, keywords, passages } = library.index;
  await refresh(library, saved.path);
  const text = notes.text(saved.path);
  const here = text === undefined ? undefined : findQuote(text, saved);
  if (text !== undefined && here) return { state: 'found', path: saved.path, text, span: here };
  const edited = text === undefined ? undefined : findEdited(text, saved);
  if (edited) return { state: 'changed', path: saved.path, text, span: edited };

  const phrase = phraseOf(saved.quote);
  const hits = phrase
    ? [...keywords.passages([phrase], PASSAGES_SEARCHED), ...keywords.passages(phrase.split(' '), PASSAGES_SEARCHED)]
    : [];
  const isNamesake = (path: string): boolean => noteName(path) === noteName(saved.path);
  const paths = [...new Set(passages.byIds(hits.map(({ id }) => id)).map(({ path }) => path))];
  // A short sentence is followed only where its whole note has gone.
  const mayFollow = text === undefined || saved.quote.length >= DISTINCT_CHARS;
  for (const path of mayFollow ? paths.sort((a, b) => Number(isNamesake(b)) - Number(isNamesake(a))) : []) {
    const other = notes.text(path) ?? '';
    const span = findQuote(other, saved);
    if (span) return { state: 'found', path, text: other, span };
    const moved = text === undefined && isNamesake(path) ? findEdited(other, saved) : undefined;
    if (moved) return { state: 'changed', path, text: other, span: moved };
  }
  return { state: 'gone', path: saved.path, text };
}
