import path from 'node:path';
import type { Span } from '../../../shared/answer';
import { digest } from '../digest';
import type { Document } from '../formats/document';
import { cutDocument, type CutOptions } from './cut';
import { plain } from './plain';
import { splitSentences } from './sentences';
import { divide, slice } from './spans';
import { compounds, terms } from './terms';

export interface Passage extends Span {
  text: string;
  /** The title and outline above the text. */
  context: string;
}

/** A passage with all that the index keeps of it. */
export interface IndexedPassage extends Passage {
  /** Of the embedded text, so equal text is embedded once. */
  hash: string;
  /** Equal for passages that say the same, whatever they stand under. */
  copyKey: string;
  terms: { body: string; context: string; exact: string };
}

// Enough for a title and two headings, without drowning a short passage.
const CONTEXT_SIZE = 160;
// A passage this short can only overflow through its context.
const MIN_DIVISIBLE_CHARS = 16;

export function nameOf(notePath: string): string {
  return path.posix.parse(notePath).name;
}

export function embeddedText({ context, text }: Pick<Passage, 'context' | 'text'>): string {
  return [context, plain(text)].filter(Boolean).join('\n');
}

/** The text without its headings, unless they are all there is. */
export function bodyOf(text: string): string {
  return text.replace(/^#{1,6} .*/gm, '').trim() || text;
}

function describe(notePath: string, passage: Passage): IndexedPassage {
  // The path counts for keywords but is not embedded, so moving a note embeds nothing.
  const place = `${path.posix.dirname(notePath)} ${nameOf(notePath)} ${passage.context}`;
  return {
    ...passage,
    hash: digest(embeddedText(passage)),
    copyKey: digest(bodyOf(passage.text).toLowerCase().replace(/\s+/g, ' ')),
    terms: {
      body: terms(passage.text).join(' '),
      context: [...new Set(terms(place))].join(' '),
      exact: compounds(`${passage.text} ${path.posix.basename(notePath)} ${passage.context}`).join(' '),
    },
  };
}

function contextOf(labels: string[], text: string): string {
  const opening = plain(text);
  const context = [...new Set(labels.map(plain))].filter((label) => !opening.startsWith(label)).join(' > ');
  const [head] = divide(context, { start: 0, end: context.length }, CONTEXT_SIZE);
  return head ? slice(context, head) : '';
}

export function passagesOf(notePath: string, document: Document, options: CutOptions): IndexedPassage[] {
  const name = nameOf(notePath);
  // A name without letters is a date or a serial number, which would only blur the meaning.
  const title = document.title ?? (/\p{L}/u.test(name) ? name : '');
  return cutDocument(document, options).map(({ start, end, block }) => {
    const text = document.text.slice(start, end);
    return describe(notePath, { start, end, text, context: contextOf([title, ...block.outline], text) });
  });
}

/** Smaller passages in place of one that proved too long for the embedder. */
export function shrinkPassage(notePath: string, passage: Passage): IndexedPassage[] {
  const { text } = passage;
  if (text.length < MIN_DIVISIBLE_CHARS && passage.context) return [describe(notePath, { ...passage, context: '' })];
  const sentences = splitSentences(text);
  const middle = Math.ceil(sentences.length / 2);
  const [before, after] = [sentences[middle - 1], sentences[middle]];
  const halves =
    before && after
      ? [
          { start: 0, end: before.end },
          { start: after.start, end: text.length },
        ]
      : divide(text, { start: 0, end: text.length }, Math.ceil(text.length * 0.6));
  return halves.map((half) =>
    describe(notePath, {
      ...passage,
      start: passage.start + half.start,
      end: passage.start + half.end,
      text: slice(text, half),
    }),
  );
}
