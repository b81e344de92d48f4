// What a folder is about, told by its folders, the notes that most others link to, its tags and its logs.
import { describePeriod } from '../../../../shared/describe-days';
import { counted } from '../../../../shared/describe-work';
import { noteName } from '../../../../shared/note-name';
import type { Plan } from '../../../../shared/plan';
import type { StoredFact } from '../../store/fact-store';
import type { NoteRef } from '../../store/filter-store';
import { targetOf } from '../../store/link-targets';
import type { NoteIndex } from '../../store/note-index';
import type { Report } from '../evidence';
import { asNote, createLineReader, firstOfEachNote, type Line, type LineReader, type Placed } from './line';

// As many as even a full report shows of each.
const MAX_LINES = 100;
const MAX_MAIN_NOTES = 8;
const MAX_TAGS = 8;
const EXAMPLES = 3;
// By custom, a note of this name at or near the top says what the rest is.
const FRONT_PAGE = /^(?:[^/]+\/)?(?:readme|index)\.\w+$/i;

const bySize = <T>(groups: Map<string, T[]>): [string, T[]][] =>
  [...groups].sort(([, a], [, b]) => b.length - a.length);

/** The notes by the first folder in which they differ. */
function byFolder(paths: string[], depth = 1): Map<string, string[]> {
  const groups = Map.groupBy(paths, (path) => path.split('/').slice(0, -1).slice(0, depth).join('/'));
  const goesDeeper = groups.size === 1 && paths.some((path) => path.split('/').length > depth + 1);
  return goesDeeper ? byFolder(paths, depth + 1) : groups;
}

function folderLines(reader: LineReader, notes: NoteRef[]): Placed[] {
  const folders = bySize(byFolder(notes.map(({ path }) => path))).slice(0, MAX_LINES);
  return folders.flatMap(([folder, paths]) => {
    const step = Math.ceil(paths.length / EXAMPLES);
    const examples = paths.filter((_, i) => i % step === 0);
    const text = `${folder || 'At the top'}: ${counted(paths.length, 'note')}, such as ${examples.map(noteName).join('; ')}`;
    const [first] = examples.flatMap(reader.opening);
    return first ? { ...first, text, section: 'folders' } : [];
  });
}

/** The keys of these facts, each with one fact from every note that has it. The most used come first. */
function mostUsed(facts: StoredFact[]): [string, StoredFact[]][] {
  const onceInEachNote = new Map(facts.map((fact) => [`${fact.noteId} ${fact.key}`, fact]));
  return bySize(Map.groupBy(onceInEachNote.values(), ({ key }) => key));
}

function mainNotes(index: NoteIndex, reader: LineReader, notes: NoteRef[], links: StoredFact[]): Placed[] {
  const paths = new Set(notes.map(({ path }) => path));
  const linked = mostUsed(links)
    .slice(0, MAX_LINES)
    .flatMap(([key, from]) => (from.length > 1 && targetOf(index, key)?.path) || []);
  const frontPages = [...paths].filter((path) => FRONT_PAGE.test(path)).sort((a, b) => a.length - b.length);
  const openings = [...frontPages.slice(0, 1), ...linked.filter((it) => paths.has(it))]
    .flatMap(reader.opening)
    .filter(({ form }) => form === 'prose');
  return firstOfEachNote(openings)
    .slice(0, MAX_MAIN_NOTES)
    .map((line) => ({ ...asNote(line), section: 'main' }));
}

function tagLines(index: NoteIndex, tags: StoredFact[]): Placed[] {
  return mostUsed(tags)
    .slice(0, MAX_TAGS)
    .flatMap(([tag, [first, ...others]]) => {
      const passage = first && index.passages.at(first.noteId, first.start);
      if (!passage || others.length === 0) return [];
      const line: Line = { ...first, passage, above: [], form: 'label', text: '' };
      return { ...line, text: `#${tag}: ${counted(others.length + 1, 'note')}`, section: 'tags' };
    });
}

function logLines(index: NoteIndex, reader: LineReader, notes: NoteRef[]): Placed[] {
  const paths = new Set(notes.map(({ path }) => path));
  const tables = index.tables.all().filter(({ path, days }) => days && paths.has(path));
  return tables
    .sort((a, b) => b.size - a.size)
    .slice(0, MAX_LINES)
    .flatMap(({ path, source, size, days }) => {
      const text = `${source.name || noteName(path)}: ${counted(size, 'row')}, ${days && describePeriod(days)}`;
      return reader.opening(path).map((line): Placed => ({ ...line, text, section: 'logs' }));
    });
}

export function overview(index: NoteIndex, { filter }: Plan): Report {
  const reader = createLineReader(index);
  const notes = index.filters.notes(filter);
  const ids = notes.map(({ noteId }) => noteId);
  const lines = [
    ...folderLines(reader, notes),
    ...mainNotes(index, reader, notes, index.facts.ofNotes('link', ids)),
    ...tagLines(index, index.facts.ofNotes('tag', ids)),
    ...logLines(index, reader, notes),
  ];
  return { kind: 'report', lines, notesRead: notes.length, remarks: [] };
}
