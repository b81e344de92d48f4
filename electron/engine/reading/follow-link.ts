import type { Hit, Span } from '../../../shared/answer';
import { FootnoteError } from '../../../shared/errors';
import { percentDecoded } from '../../../shared/note-name';
import { targetOf } from '../facts/link-targets';
import { linkKeys } from '../facts/links';
import type { NoteIndex } from '../store/note-index';
import { slice } from '../text/spans';
import { words } from '../text/terms';

/** By its words, so that "Next steps" and "next-steps" both find it. */
function headingIn(text: string, name: string): Span | undefined {
  const wanted = words(name).join();
  const found = Array.from(text.matchAll(/(?<=^[ \t-]{0,20}#{1,6} ).{1,300}/gm)).find(
    ([line]) => words(line).join() === wanted,
  );
  return found && { start: found.index, end: found.index + found[0].length };
}

/** The note, heading or block that a link in a note leads to. */
export function followLink(index: NoteIndex, from: string, target: string, isPath: boolean): Hit {
  // A Markdown link that misses by its path may still name a note, as Obsidian's do.
  const keys = [
    ...linkKeys(target, from, isPath).toReversed(),
    ...linkKeys(isPath ? percentDecoded(target) : '', from, false),
  ];
  const found = keys.map((key) => targetOf(index, key, from)).find(Boolean);
  const path = target.startsWith('#') ? from : found?.path;
  const text = path === undefined ? undefined : index.notes.text(path);
  if (path === undefined || text === undefined)
    throw new FootnoteError('not-found', `There is no note called “${target.replace(/[#|].*/s, '')}”.`);
  const heading = /#([^|]+)/.exec(target)?.[1];
  const { start, end } = (found?.kind === 'anchor' ? found : heading && headingIn(text, percentDecoded(heading))) || {
    start: 0,
    end: 0,
  };
  return { path, start, end, text: slice(text, { start, end }), score: 1 };
}
