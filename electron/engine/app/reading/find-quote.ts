import type { Span } from '../../../../shared/answer';
import { claimKeys, keysIn, shareHeld } from '../../text/claim-keys';
import { splitSentences } from '../../text/sentences';
import { slice } from '../../text/spans';

export interface SavedQuote {
  quote: string;
  /** The text just before it, and its offset, as they were. */
  before: string;
  start: number;
}

// With this share of the old words, a sentence is the old one edited.
const EDITED_SHARE = 0.6;

const squeezed = (text: string): string => text.replace(/\s+/g, '');

/** Where the quote is now, even if it was wrapped anew. Among twins, the one after the same words, else the nearest. */
export function findQuote(text: string, { quote, before, start }: SavedQuote): Span | undefined {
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

/** The sentence that the quote has been edited into. */
export function findEdited(text: string, { quote }: SavedQuote): Span | undefined {
  const wanted = claimKeys(quote);
  const scored = splitSentences(text).map((span) => ({ span, share: shareHeld(wanted, keysIn(slice(text, span))) }));
  return wanted.length > 0
    ? scored.filter(({ share }) => share >= EDITED_SHARE).sort((a, b) => b.share - a.share)[0]?.span
    : undefined;
}
