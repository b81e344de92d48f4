import type { NoteIndex } from '../store/note-index';
import { terms } from '../text/terms';

export interface Place {
  label: string;
  holds: (path: string) => boolean;
}

const NAMED =
  /(?:^| )(?:in|inside|under|from|out of) (?:my |the )?(?:([^ ]+(?: [^ ]+)?) (?:folder|directory)|folder (\S+)|(\S+)\/(?!\S)|(\S+\.[a-z]{2,8}))(?![\w/])/i;

/** The folder or file of this name, if there is one. */
export function placeCalled(name: string, { notes }: NoteIndex): Place | undefined {
  const wanted = terms(name).join();
  const isFile = /\.[a-z]+$/i.test(name);
  const stepOf = (path: string): string | undefined =>
    path
      .split('/')
      .slice(isFile ? -1 : 0, isFile ? undefined : -1)
      .find((step) => terms(step).join() === wanted);
  const found = notes.paths().find(stepOf);
  return found
    ? { label: `in ${isFile ? '' : 'the folder '}${stepOf(found)}`, holds: (path) => Boolean(stepOf(path)) }
    : undefined;
}

/** The folder or file that a question keeps to, and the question without it. */
export function takePlace(text: string, index: NoteIndex): { rest: string; place?: Place } {
  const found = NAMED.exec(text);
  const place = found ? placeCalled(found.slice(1).find(Boolean) ?? '', index) : undefined;
  return found && place ? { rest: text.replace(found[0], '').trim(), place } : { rest: text };
}
