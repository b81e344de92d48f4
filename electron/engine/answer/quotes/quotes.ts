import type { Sentence } from '../../../../shared/answer';
import { describeDays } from '../../../../shared/describe-days';
import { noteName } from '../../../../shared/note-name';
import { readable } from '../../../../shared/readable';
import type { Found } from '../../evidence/evidence';
import { standsForList } from '../../evidence/look-up/weigh/choose';
import type { Entry } from '../../evidence/look-up/weigh/entries';
import { withBlocksResolved } from '../../store/link-targets';
import type { NoteIndex } from '../../store/note-index';
import { statementsOf } from '../../text/statements';
import { findDate } from '../../text/written-date';
import { contentOf, type Outcome } from '../outcome';
import { cite, toSources, type Source } from '../source';
import { blockOf, isOnSameLine, writtenOf } from './block';
import { comparedEntries } from './comparison';

/** Entries that stand together under one label. */
interface Quote {
  entries: Entry[];
  isEarlier: boolean;
}

// A runner-up is left out if the answer would grow past this.
const MAX_CHARS = 600;
const LABEL_PART_CHARS = 60;
const CODE_BLOCK = /^(?:```|~~~)/;

const keyOf = ({ candidate: { passage }, start }: Entry): string => `${passage.noteId} ${passage.start + start}`;
const shortened = (text: string): string =>
  text.length > LABEL_PART_CHARS ? `${text.slice(0, LABEL_PART_CHARS).toWellFormed()}…` : text;

/** "She has my pan" needs "Farah": the note's name and headings, and the day. */
function labelOf({ entries: [first], isEarlier }: Quote): string {
  if (!first) return '';
  const { path, date } = first.candidate.passage;
  const names = [...new Set([noteName(path), ...first.above])];
  const place = names
    .filter((name) => !date || (/\p{L}/u.test(name) && !findDate(name)))
    .map(shortened)
    .join(' › ');
  const day = date ? describeDays(date) : '';
  if (isEarlier) return ['Before that', day && `on ${day}`, place && `in ${place}`].filter(Boolean).join(', ');
  return [place, day].filter(Boolean).join(', ');
}

/** A linked note makes sense only after the line that links to it, and that line leaves open what the note tells. */
function withLinks(entry: Entry, all: Entry[]): Entry[] {
  const links = (from: Entry, { candidate: { need } }: Entry): boolean =>
    need?.why === 'link' &&
    need.from.passageId === from.candidate.passage.id &&
    from.start <= need.from.at &&
    need.from.at < from.end;
  return [all.find((other) => links(other, entry)) ?? [], entry, all.find((other) => links(entry, other)) ?? []].flat();
}

function quotesOf({ weighing, sides = [] }: Found, index: NoteIndex): Quote[] {
  if (!weighing) return comparedEntries(sides).map((entry) => ({ entries: [entry], isEarlier: false }));
  const { answer, earlier, entries: all, observed } = weighing;
  const { keywords } = observed.asked;
  const quotes: Quote[] = [];
  const quoted = (): Entry[] => quotes.flatMap(({ entries }) => entries);
  function add(entries: Entry[], isEarlier: boolean): void {
    const fresh = entries.filter(
      (it) => !quoted().some((other) => keyOf(other) === keyOf(it) || other.text === it.text),
    );
    if (fresh.length > 0) quotes.push({ entries: fresh, isEarlier });
  }

  const [best, ...runnersUp] = answer;
  for (const entry of best ? withLinks(best, all) : []) add(blockOf(entry, keywords, index), false);
  for (const entry of runnersUp) {
    const block = standsForList(entry, keywords) ? blockOf(entry, keywords, index) : [entry];
    const size = [...quoted(), ...block].reduce((sum, { text }) => sum + text.length, quotes.length * LABEL_PART_CHARS);
    if (size <= MAX_CHARS) add(block, false);
  }
  for (const entry of earlier) add([entry], true);
  return quotes;
}

/** A paragraph is quoted whole, but each of its sentences has its own citation. */
function sentencesOf(entry: Entry, lead: string, sources: Source[], index: NoteIndex): Sentence[] {
  const { path, start: offset } = entry.candidate.passage;
  const [start, end] = [offset + entry.start, offset + entry.end];
  const source = sources.find((it) => it.path === path && it.start <= start && end <= it.end);
  if (!source) return [];
  const written = writtenOf(entry);
  const spans = entry.isRow ? [{ start: 0, end: written.length }] : statementsOf(written);
  return spans.map((span, i) => {
    const citation = cite(source, { start: start + span.start - source.start, end: start + span.end - source.start });
    const own = spans.length > 1 ? readable(withBlocksResolved(index, citation.quote)) : entry.text;
    const text = CODE_BLOCK.test(citation.quote) ? citation.quote : own;
    return { lead: i > 0 ? ' ' : lead, text, support: 'supported', citations: [citation] };
  });
}

/** An answer made of the notes' own lines, each run of them under the name of its place. */
export function quotedAnswer(found: Found, index: NoteIndex): Outcome {
  const quotes = quotesOf(found, index);
  const candidates = quotes.flatMap(({ entries }) => entries.map(({ candidate }) => candidate));
  const used = [...Map.groupBy(candidates, ({ passage }) => passage.id).values()].flatMap(([first]) => first ?? []);
  const sources = toSources(used, index);

  const labels = quotes.map(labelOf);
  const sentences = quotes.flatMap(({ entries }, q) =>
    entries.flatMap((entry, i) => {
      const before = entries[i - 1];
      const bullet = entries.length > 1 && /^[-*+] /.test(writtenOf(entry)) ? '- ' : '';
      if (before) return sentencesOf(entry, isOnSameLine(before, entry) ? ' ' : `\n${bullet}`, sources, index);
      const label = labels[q] === labels[q - 1] ? '' : `${labels[q]}:\n`;
      return sentencesOf(entry, `${q > 0 ? '\n\n' : ''}${label}${bullet}`, sources, index);
    }),
  );
  return { answer: sentences.length > 0 ? contentOf(sentences, sources) : { status: 'not_found' }, used };
}
