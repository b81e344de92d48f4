// Reports are made of the notes' own lines. This cuts passages into those lines, and tells what each is.
import type { DayRange, Span } from '../../../../shared/answer';
import { FRONT_MATTER } from '../../../../shared/front-matter';
import { noteName } from '../../../../shared/note-name';
import { hasWords } from '../../../../shared/plan-fields';
import type { Section } from '../../../../shared/report';
import { memoise } from '../../base/memoise';
import { isBlank } from '../../notes/passages/standing';
import { unranked } from '../../search/candidate';
import type { StoredFact } from '../../store/fact-store';
import type { NoteIndex } from '../../store/note-index';
import type { StoredPassage } from '../../store/passage-store';
import { overlaps } from '../../text/spans';
import { fold } from '../../text/terms';
import { findDate } from '../../text/written-date';
import { entryCutter, isInList, type Entry } from '../look-up/weigh/entries';

/** Its span is in its note. */
export interface Line extends Span, Pick<Entry, 'text' | 'above'> {
  passage: StoredPassage;
  /** A `label` is a heading, a row of tags or the like. */
  form: 'prose' | 'task' | 'property' | 'row' | 'label';
  /** The task or property that it states. */
  fact?: StoredFact;
}

/** A line in its section. Within a section, the lines that matter most come first, since not all may be shown. */
export interface Placed extends Line {
  section: Section;
  days?: DayRange;
  /** A later line says otherwise. */
  outdated?: true;
}

export interface LineReader {
  of: (passage: StoredPassage) => Line[];
  /** The line at a place in a note. */
  at: (place: Span & { noteId: number }) => Line[];
  /** The line that best says what a note is. */
  opening: (path: string) => Line[];
}

// Front matter and a title may each fill a passage before the first sentence.
const OPENING_PASSAGES = 3;

// A bullet this short, with others under it, is their heading.
const HEADING_CHARS = 40;
// No word is this long. It is an address or some code.
const NO_PROSE = /\S{80}|^(?:```|~~~)|:$/;

function isBareDate(text: string): boolean {
  const date = findDate(text);
  return date !== undefined && !hasWords(text.slice(0, date.start) + text.slice(date.end));
}

/** An item such as "two eggs" means little without the heading or bullet that it stands under. */
function headingOver(entry: Entry): string | undefined {
  const heading = entry.above.at(-1) ?? '';
  const isTitle = fold(heading) === fold(noteName(entry.candidate.passage.path)) || findDate(heading) !== undefined;
  const isHeading = heading !== '' && heading.length <= HEADING_CHARS && !/[.!?]$/.test(heading);
  return isHeading && !isTitle && isInList(entry) ? heading : undefined;
}

/** A heading's words are given with each item under it, and not by themselves. */
function asProse(entry: Entry, next?: Entry): Pick<Line, 'form' | 'text'> {
  const { text, candidate } = entry;
  const isHeading = next && headingOver(next) === text;
  if (isHeading || isBlank(candidate.passage) || NO_PROSE.test(text) || isBareDate(text))
    return { form: 'label', text };
  return { form: 'prose', text: [headingOver(entry)?.replace(/:$/, '') ?? [], text].flat().join(': ') };
}

export function createLineReader(index: NoteIndex): LineReader {
  const cut = entryCutter(index);
  const factsOf = memoise((noteId: number) => [
    ...index.facts.ofNotes('task', [noteId]),
    ...index.facts.ofNotes('property', [noteId]),
  ]);

  function of(passage: StoredPassage): Line[] {
    const bodyStart = passage.start === 0 ? (FRONT_MATTER.exec(passage.text)?.[0].length ?? 0) : 0;
    const facts = factsOf(passage.noteId).filter((fact) => overlaps(fact, passage));
    const inNote = ({ start, end }: Span): Span => ({ start: passage.start + start, end: passage.start + end });
    // A field in the middle of a sentence does not make that sentence a property.
    const factAt = (span: Span): StoredFact | undefined =>
      facts.find((it) => overlaps(it, span) && it.start <= span.start + '- '.length);
    return cut(unranked(passage)).map((entry, i, all): Line => {
      const { start, text, above, isRow, isLabel } = entry;
      const fact = factAt(inNote(entry));
      const line = { ...inNote(entry), passage, text, above, fact };
      if (isLabel || (!fact && start < bodyStart)) return { ...line, form: 'label' };
      if (fact) return { ...line, form: fact.kind === 'task' ? 'task' : 'property' };
      if (isRow) return { ...line, form: 'row' };
      const next = all[i + 1];
      return { ...line, ...asProse(entry, next && !factAt(inNote(next)) ? next : undefined) };
    });
  }

  return {
    of,
    at(place) {
      const passage = index.passages.at(place.noteId, place.start);
      return (passage ? of(passage) : []).filter((line) => overlaps(line, place)).slice(0, 1);
    },
    opening(path) {
      const passages = index.passages.ofNote(path, OPENING_PASSAGES);
      const lines = passages.filter(({ standing }) => standing !== 'template').flatMap(of);
      const first = lines.find(({ form }) => form === 'prose') ?? lines[0];
      return first ? [first] : [];
    },
  };
}

export const oneDay = (day: string): DayRange => ({ from: day, to: day });

export const isSameLine = (a: Line, b: Line): boolean => a.passage.id === b.passage.id && a.start === b.start;

export const dayOfLine = ({ passage }: Line): string => passage.date?.from ?? '';

export const newestFirst = (a: Line, b: Line): number => dayOfLine(b).localeCompare(dayOfLine(a));

/** An entry is headed by its date. A clipping, or a note that only has a property for the day it was made, is no diary. */
export function isDiary({ passage: { date, path, context, text, standing } }: Line): boolean {
  if (!date || standing === 'clipping') return false;
  const heads = [path, context, text.replace(FRONT_MATTER, '').trimStart().split('\n', 1)[0] ?? ''];
  return heads.some((head) => findDate(head, Number(date.from.slice(0, 4))));
}

export function placed(section: Section, line: Line, days = line.passage.date): Placed {
  return { ...line, section, days };
}

/** Away from its note, a line such as "Renews on 1 March" needs that note's name. A diary's line has its day instead. */
export function named(line: Line): Line {
  const name = noteName(line.passage.path);
  const isNameless = !/\p{L}/u.test(name) || findDate(name)?.start === 0;
  return isNameless || line.text.startsWith(name) ? line : { ...line, text: `${name}: ${line.text}` };
}

/** A note, given by its first sentence or, lacking one, by its name alone. */
export function asNote(opening: Line): Line {
  return opening.form === 'prose' ? named(opening) : { ...opening, text: noteName(opening.passage.path) };
}

export function firstOfEachNote(lines: Line[]): Line[] {
  return [...Map.groupBy(lines, ({ passage }) => passage.path).values()].flatMap((own) => own.slice(0, 1));
}

export const notesAmong = (lines: Line[]): number => new Set(lines.map(({ passage }) => passage.path)).size;
