import { noteName } from '../../../../shared/note-name';
import type { NoteIndex } from '../../store/note-index';
import { fold } from '../../text/terms';

const MAX_PATHS = 8;
// More would not fit a menu. The rest can still be typed as filters.
const MAX_CHOICES = 200;

/** Every folder that holds a note, with a closing slash, the outermost first. */
function foldersOf(notes: NoteIndex['notes']): string[] {
  const folders = notes.folders().map((folder) => `${folder}/`);
  return folders.sort((a, b) => a.split('/').length - b.split('/').length || a.localeCompare(b));
}

export function listFilters({ notes, facts }: NoteIndex): { folders: string[]; tags: string[] } {
  const [folders = [], tags = []] = [foldersOf(notes), facts.keys('tag')].map((all) =>
    all.slice(0, MAX_CHOICES).sort((a, b) => a.localeCompare(b)),
  );
  return { folders, tags };
}

/** Notes and folders whose path holds every word. Those whose own name starts so come first. */
export function findPaths({ notes }: NoteIndex, text: string): string[] {
  const paths = notes.paths();
  const wanted = fold(text).split(/\s+/);
  const folders = foldersOf(notes);
  const nameOf = (path: string): string => fold(noteName(path.replace(/\/$/, '')));
  const all = text === '' ? [...folders.slice(0, MAX_PATHS / 2), ...paths] : [...folders, ...paths];
  const found = all.filter((path) => wanted.every((word) => fold(path).includes(word)));
  const first = found.filter((path) => nameOf(path).startsWith(fold(text)));
  return [...new Set([...first, ...found])].slice(0, MAX_PATHS);
}
