// Finds all that the notes have on a subject: its own note, the links to it, and the lines that name it.
import path from 'node:path';
import { allOf } from '../../../../shared/filter';
import { noteName } from '../../../../shared/note-name';
import type { Plan } from '../../../../shared/plan';
import { isBlank } from '../../notes/passages/standing';
import { asName } from '../../plan/names';
import { notesNamedWith } from '../../plan/note-names';
import { backlinks, noteCalled } from '../../store/link-targets';
import type { NoteIndex } from '../../store/note-index';
import { contentTerms, isSmallWord } from '../../text/language';
import { overlaps } from '../../text/spans';
import { terms, words } from '../../text/terms';
import type { Line, LineReader } from './line';

export interface Subject {
  /** The terms of each name that it goes by. */
  names: string[][];
  /** The lines of its own note. */
  own: Line[];
  /** The lines of other notes that link to it or name it, or stand under a heading that does. */
  mentions: Line[];
  /** Whether a line does so in its own words. */
  isDirect: (line: Line) => boolean;
  /** The other notes that have it in their name, their folder or a tag. */
  filed: string[];
  remarks: string[];
}

// Cutting this many into lines takes about half a second.
const MAX_PASSAGES = 600;
const MAX_NAME_PARTS = 3;
// About a sentence. A subject's words that stand further apart are there by chance.
const NEAR_WORDS = 20;

export function ownNoteOf(index: NoteIndex, subject: string): string | undefined {
  const [only, ...others] = notesNamedWith(subject, index).filter((note) =>
    terms(subject).every((term) => terms(noteName(note)).includes(term)),
  );
  return noteCalled(index, subject)?.path ?? (others.length === 0 ? only : undefined);
}

/** A diary calls Dana Whitfield "Dana". That counts if it is always a name, and no other note's. */
function shortNamesOf(index: NoteIndex, ownPath: string): string[] {
  const parts = words(noteName(ownPath));
  const areNames = parts.length <= MAX_NAME_PARTS && parts.every((part) => asName(index, part));
  return areNames ? parts.filter((part) => notesNamedWith(part, index).every((note) => note === ownPath)) : [];
}

function namesOf(index: NoteIndex, subject: string, ownPath?: string): string[] {
  const own = ownPath === undefined ? undefined : index.notes.get(ownPath);
  if (!own) return [subject];
  const aliases = index.facts.ofNotes('name', [own.id]).filter(({ value }) => value === 'alias');
  return [subject, noteName(own.path), ...aliases.map(({ key }) => key)];
}

/** Beside another name, as in "Dana Scully", it is someone else. */
function standsAlone(part: string, text: string): boolean {
  const runs = text.match(/\p{Lu}[\p{L}-]+(?: \p{Lu}[\p{L}-]+)*/gu) ?? [];
  return runs.some((run) => {
    const [only, ...others] = words(run).filter((word) => !isSmallWord(word));
    return only === part && others.length === 0;
  });
}

function holdsNear(said: string[], wanted: string[]): boolean {
  const isAllFrom = (start: number): boolean =>
    wanted.every((term) => said.slice(start, start + NEAR_WORDS).includes(term));
  return wanted.length === 0 || said.some((term, i) => wanted.includes(term) && isAllFrom(i));
}

export function findSubject(index: NoteIndex, reader: LineReader, { subject, filter }: Plan): Subject {
  const ownPath = ownNoteOf(index, subject);
  const names = namesOf(index, subject, ownPath)
    .map((name) => contentTerms(name))
    .filter((name) => name.length > 0);
  const shortNames = ownPath === undefined ? [] : shortNamesOf(index, ownPath);
  /** A heading holds for all that is under it, so it may supply some of the words. */
  function isNamedIn(text: string, headings: string[] = []): boolean {
    const [said, above] = [terms(text), headings.flatMap((heading) => terms(heading))];
    return names.some((name) =>
      holdsNear(
        said,
        name.filter((term) => !above.includes(term)),
      ),
    );
  }

  const links = backlinks(index, ownPath ?? subject).slice(0, MAX_PASSAGES);
  const ids = new Set([
    ...(ownPath ? index.passages.ofNote(ownPath, MAX_PASSAGES).map(({ id }) => id) : []),
    ...links.flatMap(({ noteId, start }) => index.passages.at(noteId, start)?.id ?? []),
    ...[...names, ...shortNames.map(terms)].flatMap((name) =>
      index.keywords.holdingAll(name, MAX_PASSAGES + 1, filter),
    ),
  ]);
  const within = [...index.filters.keep([...ids], filter)];
  const isWithin = new Set(within);
  const passages = index.passages
    .byIds([...ids].filter((id) => isWithin.has(id)).slice(0, MAX_PASSAGES))
    .filter((passage) => !isBlank(passage));
  const lines = passages.flatMap(reader.of);

  const linksIn = Map.groupBy(links, ({ noteId }) => noteId);
  const isLinking = (line: Line): boolean => !!linksIn.get(line.passage.noteId)?.some((link) => overlaps(link, line));
  const isDirect = (line: Line): boolean =>
    isLinking(line) || isNamedIn(line.text) || shortNames.some((part) => standsAlone(part, line.text));
  const others = lines.filter(({ passage }) => passage.path !== ownPath);
  const tagged = index.filters.notes(allOf(filter, { kind: 'tag', tag: subject })).map((note) => note.path);
  const isFiled = (note: string): boolean => isNamedIn(`${path.posix.dirname(note)} ${noteName(note)}`);
  const filed = new Set([...passages.map((passage) => passage.path).filter(isFiled), ...tagged]);
  return {
    names,
    own: lines.filter(({ passage }) => passage.path === ownPath).sort((a, b) => a.start - b.start),
    mentions: others.filter((line) => isDirect(line) || isNamedIn(line.text, line.above)),
    isDirect,
    filed: [...filed].filter((note) => note !== ownPath).sort(),
    remarks:
      within.length > MAX_PASSAGES
        ? [`It is named in more than ${MAX_PASSAGES} passages, and the rest were not read. Name a period or a folder.`]
        : [],
  };
}
