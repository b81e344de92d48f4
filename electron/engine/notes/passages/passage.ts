import path from 'node:path';
import {
  isSameWhereabouts,
  whereaboutsOf,
  type DayRange,
  type Span,
  type Whereabouts,
} from '../../../../shared/answer';
import { noteName } from '../../../../shared/note-name';
import { digest } from '../../base/digest';
import { readFacts } from '../facts/read-facts';
import type { Block, Document } from '../formats/document';
import { plain, searchable } from '../../text/plain';
import { splitSentences } from '../../text/sentences';
import { divide, fitting, sizeOf, slice } from '../../text/spans';
import { singleCharacters, terms, withWordParts } from '../../text/terms';
import { cutDocument, type CutOptions } from './cut';
import { dateBlocks, splitAtDates } from './dating';
import { isClipping, standingOf, type Standing } from './standing';

export interface Passage extends Span, Whereabouts {
  text: string;
  /** The title and outline above the text. */
  context: string;
  /** When it was written, if the note says. */
  date?: DayRange;
  standing: Standing;
}

/** A passage with all that the index keeps of it. */
export interface IndexedPassage extends Passage {
  /** Of the embedded text, so equal text is embedded once. */
  hash: string;
  /** Equal for passages that say the same, whatever they stand under. */
  copyKey: string;
  /** Each a list with spaces: of the text, of what names its place, and the single characters of both. */
  terms: { body: string; context: string; characters: string };
}

// Enough for a title and two headings, without drowning a short passage.
const CONTEXT_SIZE = 160;
// Aliases are indexed with every passage.
const MAX_ALIASES = 10;
// A passage this short can only overflow through its context.
const MIN_DIVISIBLE_CHARS = 16;

export function embeddedText({ context, text }: Pick<Passage, 'context' | 'text'>): string {
  return [context, plain(text)].filter(Boolean).join('\n');
}

/** The text without its headings, unless they are all there is. */
export function bodyOf(text: string): string {
  return text.replace(/^#{1,6} .*/gm, '').trim() || text;
}

/** The words that name a note: its folders, file name and aliases. They are searched but not embedded, so a move embeds nothing. */
export function namesOf(notePath: string, aliases: string[]): string {
  return [path.posix.dirname(notePath), noteName(notePath), ...aliases].join(' ');
}

function describe(names: string, passage: Passage): IndexedPassage {
  const [named, context] = [terms(names).join(' '), terms(passage.context).join(' ')];
  return {
    ...passage,
    hash: digest(embeddedText(passage)),
    copyKey: digest(bodyOf(passage.text).toLowerCase().replace(/\s+/g, ' ')),
    terms: {
      body: terms(withWordParts(searchable(passage.text))).join(' '),
      // A title is often the file name again, and should not count twice.
      context: named.includes(context) ? named : `${named} ${context}`,
      characters: singleCharacters(`${names} ${passage.context} ${passage.text}`).join(' '),
    },
  };
}

function contextOf(labels: string[], text: string): string {
  const opening = plain(text);
  const parts = [...new Set(labels.map((label) => plain(label.slice(0, CONTEXT_SIZE * 2))))].filter(
    (label) => !opening.startsWith(label),
  );
  // The title and the innermost label, such as a table's header, tell most.
  while (parts.length > 2 && sizeOf(parts.join(' > ')) > CONTEXT_SIZE) parts.splice(1, 1);
  const context = parts.join(' > ');
  return context
    .slice(0, fitting(context, { start: 0, end: context.length }, CONTEXT_SIZE))
    .trim()
    .toWellFormed();
}

export function passagesOf(
  notePath: string,
  asRead: Document,
  options: CutOptions,
  facts = readFacts(notePath, asRead),
): IndexedPassage[] {
  const document = splitAtDates(asRead);
  const name = noteName(notePath);
  // A name without letters is a date or a serial number, which would only blur the meaning.
  const title = document.title ?? (/\p{L}/u.test(name) ? name : '');
  const names = namesOf(notePath, aliasesOf(document));
  const dates = dateBlocks(notePath, document);
  const inClipping = isClipping(notePath, facts);
  const belongTogether = (a: Block, b: Block): boolean =>
    isSameWhereabouts(a, b) && dates.get(a)?.from === dates.get(b)?.from;
  return cutDocument(document, options, belongTogether).map(({ start, end, block }) => {
    const text = document.text.slice(start, end);
    return describe(names, {
      start,
      end,
      text,
      context: contextOf([title, ...block.outline], text),
      date: dates.get(block),
      ...whereaboutsOf(block),
      standing: standingOf(text, { start, end }, facts, inClipping),
    });
  });
}

export function aliasesOf({ fields }: Document): string[] {
  return ['aliases', 'alias'].flatMap((name) => fields?.get(name) ?? []).slice(0, MAX_ALIASES);
}

/** Smaller passages in place of one that proved too long for the embedder. */
export function shrinkPassage(names: string, passage: Passage): IndexedPassage[] {
  const { text } = passage;
  if (text.length < MIN_DIVISIBLE_CHARS && passage.context) return [describe(names, { ...passage, context: '' })];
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
    describe(names, {
      ...passage,
      start: passage.start + half.start,
      end: passage.start + half.end,
      text: slice(text, half),
    }),
  );
}
