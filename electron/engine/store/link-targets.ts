import path from 'node:path';
import { BLOCK_REFERENCE } from '../../../shared/bookkeeping';
import type { FactStore, StoredFact } from './fact-store';
import type { NoteStore } from './note-store';
import { plain } from '../text/plain';
import { slice } from '../text/spans';
import { keyOf } from '../notes/facts/fact';
import { blockKey } from '../notes/facts/links';

type Facts = { facts: FactStore };
type Texts = Facts & { notes: NoteStore };

/** The note or block that a link's key means. Among namesakes: a file's own name, the same folder, the shortest path. */
export function targetOf({ facts }: Facts, key: string, from = ''): StoredFact | undefined {
  const isNear = (it: StoredFact): number => Number(path.posix.dirname(it.path) === path.posix.dirname(from));
  return facts
    .withKeys(key.includes('^') ? 'anchor' : 'name', [key])
    .sort((a, b) => a.value.length - b.value.length || isNear(b) - isNear(a) || a.path.length - b.path.length)[0];
}

/** The note of this name, which may be in double brackets or have its ending. */
export function noteCalled(index: Facts, name: string): StoredFact | undefined {
  // A note's name may end in a question mark, which nobody types twice.
  const spellings = [name, `${name}?`, name.replace(/\.\w+$/, '')];
  return spellings.map((spelling) => targetOf(index, keyOf(spelling))).find(Boolean);
}

/** Every link to the note of this name, or to the name alone if no note has it. */
export function backlinks(index: Facts, name: string): StoredFact[] {
  const { facts } = index;
  const note = noteCalled(index, name);
  if (!note) return facts.withKeys('link', [keyOf(name)]);
  const keys = (['name', 'anchor'] as const).flatMap((kind) =>
    facts.ofNotes(kind, [note.noteId]).map(({ key }) => key),
  );
  return facts
    .withKeys('link', keys)
    .filter((link) => link.noteId !== note.noteId && targetOf(index, link.key, link.path)?.noteId === note.noteId);
}

/** The words of a Logseq block, by its id. */
function blockText(index: Texts, id: string): string | undefined {
  const block = targetOf(index, blockKey(id));
  return block && plain(slice(index.notes.text(block.path) ?? '', block));
}

/** The text as Logseq shows it, with the words of each block that it refers to. */
export function withBlocksResolved(index: Texts, text: string): string {
  return text.replace(BLOCK_REFERENCE, (reference, id: string) => blockText(index, id) ?? reference);
}
