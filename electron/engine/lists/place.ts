import { noteName } from '../../../shared/note-name';
import { noteCalled } from '../store/link-targets';
import type { NoteIndex } from '../store/note-index';
import { terms } from '../text/terms';

export interface Place {
  label: string;
  isFolder: boolean;
  holds: (path: string) => boolean;
}

// Up to three words, and then the word that says what they name, if there is one.
const PLACE =
  /(?:^| )(?:in|inside|under|from|out of) (?:my |the )?(?:folder )?(\S+(?: \S+){0,2}?)(?: (folder|directory|notes?|page|file)\b|$)/gi;

function folderCalled(name: string, { notes }: NoteIndex): Place | undefined {
  const wanted = terms(name).join();
  const folders = new Set(notes.paths().flatMap((path) => path.split('/').slice(0, -1)));
  const alike = [...folders].filter((folder) => terms(folder).join() === wanted);
  const holds = (path: string): boolean => alike.some((folder) => `/${path}`.includes(`/${folder}/`));
  return alike.length > 0 ? { label: `in the folder ${alike[0]}`, isFolder: true, holds } : undefined;
}

function fileCalled(name: string, index: NoteIndex): Place | undefined {
  const note = noteCalled(index, name) ?? noteCalled(index, name.replace(/['’]s$/, ''));
  return note && { label: `in ${noteName(note.path)}`, isFolder: false, holds: (path) => path === note.path };
}

/** The folder or file that a question keeps to, and the question without it. */
export function takePlace(text: string, index: NoteIndex): { rest: string; place?: Place } {
  for (const [whole, name = '', kind = ''] of text.matchAll(PLACE)) {
    const place = (/^(?:note|page|file)$/i.test(kind) || /\.[a-z]+$/i.test(name) ? fileCalled : folderCalled)(
      name,
      index,
    );
    if (place) return { rest: text.replace(whole, '').trim(), place };
  }
  return { rest: text };
}
