import type { Asked } from '../../../../shared/chat';
import { noteName } from '../../../../shared/note-name';
import { fold } from '../../text/terms';

// An @ that opens a word, so not that of a mail address.
const MENTION_START = /(?<=^|\s)@(?=\S)/g;
// Where a name may end: not inside a word, nor before more of a path.
const NAME_END = /(?<=\S)(?![\p{L}\p{N}\p{M}/_-])/gu;
// No file system allows a longer name.
const MAX_NAME_CHARS = 255;
const HAS_WORD = /[\p{L}\p{N}]/u;

/** Every note and folder, under each name that a person might type for it. */
function pathsByName(notes: string[]): Map<string, Set<string>> {
  const paths = new Map<string, Set<string>>();
  function add(path: string, names: string[]): void {
    for (const name of names.map(fold)) paths.set(name, (paths.get(name) ?? new Set<string>()).add(path));
  }
  const folders = new Set<string>();
  for (const note of notes) {
    add(note, [note, note.replace(/\.[^./]+$/, ''), note.replace(/^.*\//s, ''), noteName(note)]);
    for (const { index } of note.matchAll(/\//g)) folders.add(note.slice(0, index));
  }
  for (const folder of folders) {
    const name = folder.replace(/^.*\//s, '');
    add(`${folder}/`, [folder, `${folder}/`, name, `${name}/`]);
  }
  return paths;
}

/** Takes each `@name` that is typed out in full as if it had been picked from the menu. Any other stays text. */
export function readMentions({ question, within }: Asked, notes: string[]): Asked {
  const paths = pathsByName(notes);
  const scope = new Set(within);
  let kept = '';
  let readUpTo = 0;
  for (const { index } of question.matchAll(MENTION_START)) {
    if (index < readUpTo) continue;
    const after = question.slice(index + 1, index + 1 + MAX_NAME_CHARS);
    const names = Array.from(after.matchAll(NAME_END), (end) => after.slice(0, end.index));
    const name = names.findLast((it) => paths.has(fold(it)));
    if (name === undefined) continue;
    for (const path of paths.get(fold(name)) ?? []) scope.add(path);
    kept += question.slice(readUpTo, index);
    readUpTo = index + 1 + name.length;
    // In the middle of a sentence, the name is also one of its words.
    const isInside = HAS_WORD.test(kept) && HAS_WORD.test(question.slice(readUpTo));
    kept = isInside ? kept + name : kept.trimEnd();
  }
  const rest = kept + question.slice(readUpTo);
  return { question: readUpTo > 0 ? rest.replace(/^[\s,:]+/, '') : question, within: [...scope] };
}
