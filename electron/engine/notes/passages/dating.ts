import type { DayRange } from '../../../../shared/answer';
import { withoutExtension } from '../../../../shared/note-name';
import type { Block, Document } from '../formats/document';
import { readDayColumn } from '../records/day-column';
import { dayWithin } from '../../text/day-within';
import { findDate } from '../../text/written-date';

const DATE_FIELDS = ['date', 'created', 'date created', 'date_created', 'created_at', 'creation date', 'published'];
// A longer line that holds a date is a sentence about that day, not an entry written on it.
const LABEL_CHARS = 80;
// Bullets, brackets and a weekday may come before the date that opens an entry.
const BEFORE_DATE = /^(?:[\s>*_[<|+-]|(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*(?![a-z])\.?,?)*$/i;

const NUMERIC_OPENING = /^(?:[-*+] )?(\d\d?[-/.]\d\d?[-/.](?:\d{4}|\d\d))(?![\d.]*\d)/;

type NumericDays = Map<string, DayRange | undefined>;

const yearOf = (range: DayRange | undefined): number | undefined => range && Number(range.from.slice(0, 4));

function noteDate(notePath: string, { fields }: Document): DayRange | undefined {
  const stated = DATE_FIELDS.flatMap((name) => fields?.get(name) ?? []);
  // The day of a backup is not the day that its notes were written.
  const stem = withoutExtension(notePath).replace(/[^/]*(?:backup|export|copy|archive|takeout)[^/]*\//gi, '');
  const name = stem.slice(stem.lastIndexOf('/') + 1);
  const inPath = findDate(stem)?.range;
  const inName = findDate(name, yearOf(inPath))?.range;
  // 2024/03/05.md has its date in the whole path, and 2024/5 March.md only with its name.
  return stated.map((value) => findDate(value)?.range).find(Boolean) ?? inName ?? inPath;
}

function labelDate(label: string, outer: DayRange | undefined): DayRange | undefined {
  if (label.length > LABEL_CHARS) return outer;
  const day = outer && outer.from !== outer.to ? dayWithin(label, outer) : undefined;
  if (day) return day;
  const date = findDate(label, yearOf(outer));
  // "Passport expires 12 June 2031" is about that day.
  const found =
    date && !/(?<!\p{L})(?!on |of |from )\p{Ll}+ [[*<]*$/u.test(outer ? label.slice(0, date.start) : '')
      ? date.range
      : undefined;
  // "Plans for May" in a note of one day was still written on that day.
  const isVaguer = found && outer && outer.from === outer.to && (found.from !== found.to || !findDate(label));
  return found && !isVaguer ? found : outer;
}

/** The days of the lines that open with one in digits. "10/12/26" alone is ambiguous, but a log's other lines settle it. */
function numericDays({ text }: Document): NumericDays {
  const written = Array.from(text.matchAll(new RegExp(NUMERIC_OPENING, 'gm')), ([, date = '']) => date);
  const { days, unsettled } = readDayColumn(written);
  return new Map(unsettled ? [] : written.map((date, i) => [date, days[i]]));
}

/** The day that opens a line. One without a year counts only on a line of its own. */
function openingDay(
  line: string,
  numeric: NumericDays,
  knownYear?: number,
): { range: DayRange; isAlone: boolean } | undefined {
  const [opening, written = ''] = NUMERIC_OPENING.exec(line) ?? [];
  const range = numeric.get(written);
  if (range) return { range, isAlone: opening === written && line.trim() === written };

  const found = findDate(line, knownYear);
  if (!found || found.range.from !== found.range.to || !BEFORE_DATE.test(line.slice(0, found.start))) return undefined;
  const isAlone = !/^\s*[-*+|] /.test(line) && !/\p{L}/u.test(line.slice(found.end));
  return isAlone || findDate(line) ? { range: found.range, isAlone } : undefined;
}

/** A log with a dated line for each entry is one paragraph to its format, but many to its writer. */
export function splitAtDates(document: Document): Document {
  const numeric = numericDays(document);
  const blocks = document.blocks.flatMap((block) => {
    if (block.kind !== 'prose') return block;
    const starts = Array.from(document.text.slice(block.start, block.end).matchAll(/(?<=[\r\n]).{1,80}/g))
      .filter(([line]) => openingDay(line, numeric))
      .map(({ index }) => block.start + index);
    return [block.start, ...starts].map((start, i) => ({ ...block, start, end: starts[i] ?? block.end }));
  });
  return { ...document, blocks };
}

/** When each block was written: by its own opening, the headings and bullets above it, or else its note. */
export function dateBlocks(notePath: string, document: Document): Map<Block, DayRange | undefined> {
  const ofNote = noteDate(notePath, document);
  const numeric = numericDays(document);
  // A date on a line of its own works as a heading, up to the next real one.
  let running: DayRange | undefined;
  return new Map(
    document.blocks.map((block, i) => {
      const below = document.blocks[i + 1]?.outline ?? [];
      // A heading or parent bullet is the last entry in the outline of what follows it.
      const above = below.length > block.outline.length ? below : block.outline;
      // An entry's own date comes before any in its name, as in a mail about "Dinner on 3 May 2026".
      const labels = block.written ? above.slice(1) : above;
      const [line = ''] = document.text
        .slice(block.start, block.start + LABEL_CHARS)
        .trimStart()
        .split(/[\r\n]/, 1);
      const opening = block.kind === 'prose' ? openingDay(line, numeric, yearOf(running)) : undefined;
      if (block.kind === 'heading' || block.written !== document.blocks[i - 1]?.written) running = undefined;
      if (opening?.isAlone) running = opening.range;
      return [
        block,
        opening?.range ?? running ?? labels.reduce((outer, label) => labelDate(label, outer), block.written ?? ofNote),
      ];
    }),
  );
}
