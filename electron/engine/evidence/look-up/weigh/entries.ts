import { formatOf } from '../../../../../shared/formats';
import type { Span } from '../../../../../shared/answer';
import { tableOf } from '../../../../../shared/delimited';
import { withPlainLineEnds } from '../../../../../shared/line-ends';
import { noteName } from '../../../../../shared/note-name';
import { readable } from '../../../../../shared/readable';
import type { Candidate } from '../../../search/candidate';
import { withBlocksResolved } from '../../../store/link-targets';
import type { NoteIndex } from '../../../store/note-index';
import { plain } from '../../../text/plain';
import { barredRows, delimitedRows, type RowReader } from '../../../text/rows';
import { slice, trim } from '../../../text/spans';
import { parentsAt, statementsOf } from '../../../text/statements';

/** What can be quoted as an answer: a bullet, a property, a table's row, or a short paragraph. Its span is in its passage. */
export interface Entry extends Span {
  candidate: Candidate;
  /** As a person would read it. A row has its columns' names. */
  text: string;
  /** The title, headings and bullets that it stands under, outermost first. */
  above: string[];
  /** The line that links to its note, if that is how it was found. It tells who or what the note is. */
  via?: string;
  isRow: boolean;
  /** Whether it is only a heading, tags or the like. Those are kept where a passage has nothing else. */
  isLabel: boolean;
}

// Past this, a paragraph has moved on to something else.
const MAX_CHARS = 240;
// A line this short that stands over a list is its title.
const TITLE_CHARS = 60;
const HEADING = /^(?:- )?#{1,6} /;
const LIST_ITEM = /^(?:[-*+•]|\d{1,3}[.)]) /;
// Only tags or aliases, a link's definition, a view of other notes, or a property left empty.
const SAYS_NOTHING = /^(?:#\S+(?: #\S+)*|\[[^\]^]+\]: .*|\S+\.base\b.*|[a-z][\w-]*::?|(?:tags|alias(?:es)?)::? .*)$/;

/** A line's sentences stay together while they are short. */
function paragraphsOf(text: string, isLeftOut: (sentence: string) => boolean): Span[] {
  const paragraphs: Span[] = [];
  for (const span of statementsOf(text).filter((it) => !isLeftOut(slice(text, it)))) {
    const last = paragraphs.at(-1);
    const goesOn = last && span.end - last.start <= MAX_CHARS && /^[^\S\n]*$/.test(text.slice(last.end, span.start));
    if (goesOn) last.end = span.end;
    else paragraphs.push({ ...span });
  }
  return paragraphs;
}

/** The line that introduces the list that an item belongs to, as "Morning" does a list of pills. */
function titleOfList(text: string, item: Span): string[] {
  if (!LIST_ITEM.test(slice(text, item))) return [];
  const lines = text.slice(0, item.start).trimEnd().split('\n');
  const title = lines.findLast((line) => !LIST_ITEM.test(line.trimStart()))?.trim() ?? '';
  return title.length <= TITLE_CHARS && !HEADING.test(title) ? [title] : [];
}

function linkingLine({ need }: Candidate, { passages }: NoteIndex): string | undefined {
  if (need?.why !== 'link') return undefined;
  const { passageId, at } = need.from;
  const { text = '' } = passages.byIds([passageId])[0] ?? {};
  const line = statementsOf(text).find(({ end }) => end > at);
  return line && [...parentsAt(text, line.start).toReversed(), slice(text, line)].map(readable).join('\n');
}

/** Cuts passages into entries. It reads each table's note only once. */
export function entryCutter(
  index: NoteIndex,
  isLeftOut: (sentence: string) => boolean = () => false,
): (candidate: Candidate) => Entry[] {
  const readers = new Map<string, RowReader>();
  function rowReader(path: string): RowReader {
    const reader =
      readers.get(path) ?? (formatOf(path) === 'delimited' ? delimitedRows : barredRows)(index.notes.text(path) ?? '');
    readers.set(path, reader);
    return reader;
  }

  return (candidate) => {
    const { path, text, context, start } = candidate.passage;
    const via = linkingLine(candidate, index);
    const isTable = formatOf(path) === 'delimited';
    const spans = isTable
      ? tableOf(withPlainLineEnds(text)).rows.map((row) => trim(text, row))
      : paragraphsOf(text, isLeftOut);
    const all = spans.map((span): Entry => {
      const written = slice(text, span);
      const isRow = isTable || written.startsWith('|');
      const read = isRow ? rowReader(path)(written, start + span.start) : readable(withBlocksResolved(index, written));
      const parents = [...parentsAt(text, span.start).toReversed(), ...titleOfList(text, span)]
        .filter((line) => !SAYS_NOTHING.test(line))
        .map(readable);
      // The last part of a row's context is the table's header, which the row now has itself.
      const outline = context.split(' > ').filter((label) => !(isRow && (label.includes('|') || label.includes(', '))));
      // A passage that opens with its note's name has it in no context, but its later lines still need it.
      const title = /\p{L}/u.test(noteName(path)) && plain(text).startsWith(noteName(path)) ? noteName(path) : '';
      const above = [...new Set([title, ...outline, ...parents])].filter(Boolean);
      const isLabel = HEADING.test(written) || SAYS_NOTHING.test(read ?? '');
      return { start: span.start, end: span.end, candidate, text: read ?? '', above, via, isRow, isLabel };
    });
    const worded = all.filter((entry) => /[\p{L}\p{N}]/u.test(entry.text));
    const telling = worded.filter(({ isLabel }) => !isLabel);
    return telling.length > 0 ? telling : worded;
  };
}

/** An entry as a model reads it. */
export const inContext = ({ via, above, text }: Entry): string => [via ?? [], above, text].flat().join('\n');

export const dayOf = ({ candidate }: Entry): string => candidate.passage.date?.from ?? '';

export function isInList({ candidate: { passage }, start, end }: Entry): boolean {
  return LIST_ITEM.test(passage.text.slice(passage.text.lastIndexOf('\n', start) + 1, end).trimStart());
}
