// An entry alone can be half an answer. Its block is the short paragraph or the list that it belongs to.
import type { Keyword } from '../../evidence/look-up/weigh/asked';
import { standsForList } from '../../evidence/look-up/weigh/choose';
import { entryCutter, isInList, type Entry } from '../../evidence/look-up/weigh/entries';
import { unranked } from '../../search/candidate';
import type { NoteIndex } from '../../store/note-index';
import { slice } from '../../text/spans';

const PARAGRAPH_CHARS = 400;
const LIST_CHARS = 1500;

const textOf = (entry: Entry): string => entry.candidate.passage.text;
export const writtenOf = (entry: Entry): string => slice(textOf(entry), entry);
const lineStartOf = (entry: Entry): number => textOf(entry).lastIndexOf('\n', entry.start) + 1;
const lineOf = (entry: Entry): string => textOf(entry).slice(lineStartOf(entry), entry.end);
const indentOf = (entry: Entry): number => lineOf(entry).search(/\S/);
const lengthOf = (entries: Entry[]): number => entries.reduce((sum, { text }) => sum + text.length, 0);

export const isOnSameLine = (a: Entry, b: Entry): boolean =>
  a.candidate.passage.id === b.candidate.passage.id && lineStartOf(a) === lineStartOf(b);

/** Those that stand in a row with the one at this position and pass the test. */
function runAround(entries: Entry[], at: number, belongs: (entry: Entry) => boolean): Entry[] {
  const end = entries.findIndex((entry, i) => i > at && !belongs(entry));
  const start = entries.findLastIndex((entry, i) => i < at && !belongs(entry)) + 1;
  return entries.slice(start, end < 0 ? undefined : end);
}

/** A list may be cut over several passages, so those on either side are read too, if they are of the same day. */
function entriesAround({ candidate }: Entry, index: NoteIndex): Entry[] {
  const { passage } = candidate;
  const neighbours = [passage.start - 1, passage.end + 4].map((offset) => index.passages.at(passage.noteId, offset));
  const [before, after] = neighbours.map((other) => {
    const isApart = other && (other.end <= passage.start || other.start >= passage.end);
    return isApart && other.date?.from === passage.date?.from ? [unranked(other, candidate.score)] : [];
  });
  return [...(before ?? []), candidate, ...(after ?? [])].flatMap(entryCutter(index));
}

/** The entries to quote for this one, in the note's order. */
export function blockOf(entry: Entry, keywords: Keyword[], index: NoteIndex): Entry[] {
  if (entry.isRow) return [entry];
  const all = entriesAround(entry, index);
  const at = all.findIndex((it) => it.candidate === entry.candidate && it.start === entry.start);
  const listAround = (position: number): Entry[] => {
    const titles = all[position]?.above ?? [];
    return runAround(all, position, (it) => isInList(it) && titles.every((title) => it.above.includes(title)));
  };

  if (standsForList(entry, keywords) && lengthOf(listAround(at)) <= LIST_CHARS) return listAround(at);

  const line = runAround(all, at, (it) => isOnSameLine(it, entry));
  const paragraph = lengthOf(line) <= PARAGRAPH_CHARS ? line : [entry];
  const nextAt = at + line.length - line.findIndex(({ start }) => start === entry.start);
  const next = all[nextAt];
  if (!next) return paragraph;
  const isUnder = (it: Entry): boolean => isInList(it) && (!isInList(entry) || indentOf(it) > indentOf(entry));
  // "Run this:" is no answer without what follows it, nor is a list's title or a bullet without those under it.
  const following = isUnder(next) ? runAround(all.slice(nextAt), 0, isUnder) : [];
  const introduces = /[:：]$/.test(paragraph.at(-1)?.text ?? '');
  if (following.length > 0 && (introduces || next.above.includes(entry.text)) && lengthOf(following) <= LIST_CHARS)
    return [...paragraph, ...following];
  return introduces ? [...paragraph, next] : paragraph;
}
