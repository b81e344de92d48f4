import type { Span } from '../../../../shared/answer';
import { partsOf, period } from '../../text/days';
import { dateMeanings, type DateMeaning } from '../../text/language-file';
import { overlaps } from '../../text/spans';
import { positionsOf, type Lexicon } from '../lexicon';
import { TIME, type Token } from '../tokens';
import { COMPOUND_MEANINGS, SIMPLE_MEANINGS, type Clock } from './meanings';
import { singleDaysIn } from './single-days';
import { compileTemplates, type Piece, type Slots, type Template } from './templates';
import { between, changed, months, once, yearly, type Time } from './times';

interface Grammar {
  templates: Map<DateMeaning, Template[]>;
  months: Map<string, number>;
  seasons: Map<string, number>;
}

const YEAR = /^(?:19|20)\d\d$/;
const QUARTER = /^q([1-4])$/;
const LAST_ORDINAL = 4;
// No template is longer.
const MAX_PIECES = 9;
const grammars = new WeakMap<Lexicon, Grammar>();

function grammarOf(lexicon: Lexicon): Grammar {
  const { dates } = lexicon.file;
  const grammar = grammars.get(lexicon) ?? {
    templates: new Map(dateMeanings.map((meaning) => [meaning, compileTemplates(dates?.phrases[meaning], lexicon)])),
    months: positionsOf(dates?.months),
    seasons: positionsOf(dates?.seasons),
  };
  grammars.set(lexicon, grammar);
  return grammar;
}

/** The pieces with those that overlap a span made into one. */
function merged(pieces: Piece[], span: Span, question: string, reading: Partial<Piece>): Piece[] {
  const covered = pieces.filter((piece) => overlaps(piece, span));
  const [first] = covered;
  if (!first || covered.some(({ isQuoted }) => isQuoted)) return pieces;
  const { start, end } = span;
  const one = { ...first, start, end, text: question.slice(start, end), word: TIME, time: undefined, part: undefined };
  return pieces.toSpliced(pieces.indexOf(first), covered.length, { ...one, ...reading });
}

/** Replaces each match of the templates by what `read` makes of its slots, if anything. */
function rewritten(
  pieces: Piece[],
  question: string,
  templates: Template[] = [],
  read: (slots: Slots) => Partial<Piece> | undefined,
): Piece[] {
  let result = pieces;
  for (let at = 0; at < result.length; at++) {
    for (const template of templates) {
      const match = template(result.slice(at, at + MAX_PIECES));
      const reading = match && read(match.slots);
      if (!match || !reading) continue;
      const span = { start: result[at]?.start ?? 0, end: result[at + match.length - 1]?.end ?? 0 };
      result = merged(result, span, question, reading);
    }
  }
  return result;
}

/** A month, a season, a quarter or a year, on its own. */
function periodNamed({ word, start, end }: Piece, question: string, grammar: Grammar, now: Date): Time | undefined {
  const month = grammar.months.get(word);
  const season = grammar.seasons.get(word);
  const quarter = QUARTER.exec(word)?.[1];
  if (month !== undefined) return yearly(now, 'period', (year) => period(year, month + 1));
  if (season !== undefined) return yearly(now, 'period', (year) => months(year, 3 * (season + 1), 3));
  if (quarter) return yearly(now, 'period', (year) => months(year, 3 * Number(quarter) - 2, 3));
  // The 2026 of the invoice number 2026-014 is no year.
  const isPartOfCode = /[-/.]\d/.test(question.slice(end, end + 2)) || /[-/.]$/.test(question.slice(0, start));
  return YEAR.test(word) && !isPartOfCode ? once(months(Number(word), 1, 12), 'period') : undefined;
}

/** Joins "the first week of" to the time after it. */
function withParts(pieces: Piece[], question: string): Piece[] {
  let result = pieces;
  for (const [i, { part, start }] of pieces.entries()) {
    const whole = pieces[i + 1];
    if (!part || !whole?.time) continue;
    const position = part.ordinal === LAST_ORDINAL ? -1 : part.ordinal;
    const time = changed(whole.time, (range) => partsOf(range, part.unit).at(position));
    if (time) result = merged(result, { start, end: whole.end }, question, { time });
  }
  return result;
}

/** "Jul-Dec" is a range in any language. */
function withDashedRanges(pieces: Piece[], question: string): Piece[] {
  let result = pieces;
  for (const [i, first] of pieces.entries()) {
    const last = pieces[i + 1];
    const isDashed = last !== undefined && /^ ?[-–] ?$/.test(question.slice(first.end, last.start));
    const time = isDashed && first.time && last.time && between(first.time, last.time);
    if (time) result = merged(result, { start: first.start, end: last.end }, question, { time });
  }
  return result;
}

/** The tokens, with the words of each date phrase made into one piece. Shorter phrases combine into longer ones. */
export function readTimes(question: string, tokens: Token[], lexicon: Lexicon, clock: Clock): Piece[] {
  const grammar = grammarOf(lexicon);
  let pieces: Piece[] = tokens;
  function rewrite(meaning: DateMeaning, read: (slots: Slots) => Partial<Piece> | undefined): void {
    pieces = rewritten(pieces, question, grammar.templates.get(meaning), read);
  }
  function apply(meanings: typeof SIMPLE_MEANINGS): void {
    for (const meaning of dateMeanings) {
      if (meaning === 'between') pieces = withDashedRanges(withParts(pieces, question), question);
      rewrite(meaning, (slots) => {
        const time = meanings[meaning]?.(slots, clock);
        return time && { time };
      });
    }
  }

  rewrite('noDate', () => ({}));
  rewrite('partOf', ({ ordinal = 0, unit = 'week' }) => ({ part: { ordinal, unit } }));
  apply(SIMPLE_MEANINGS);

  let unread = question.slice(0, tokens.at(-1)?.end ?? 0);
  for (const { word, start, end } of pieces) {
    if (word === TIME) unread = unread.slice(0, start) + '·'.repeat(end - start) + unread.slice(end);
  }
  for (const { time, ...span } of singleDaysIn(unread, lexicon.language, clock.now)) {
    pieces = merged(pieces, span, question, { time });
  }
  pieces = pieces.map((piece) => {
    const time = piece.isQuoted ? undefined : periodNamed(piece, question, grammar, clock.now);
    return time ? { ...piece, word: TIME, time: { ...time, isBare: true } } : piece;
  });
  apply(COMPOUND_MEANINGS);

  // What turned out to be no time gets its words back.
  return pieces.flatMap((piece) =>
    piece.word === TIME && !piece.time ? tokens.filter((token) => overlaps(token, piece)) : piece,
  );
}
