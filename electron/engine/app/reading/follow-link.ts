import type { Hit, Span } from '../../../../shared/answer';
import { FootnoteError } from '../../../../shared/errors';
import { percentDecoded } from '../../../../shared/note-name';
import { targetOf } from '../../store/link-targets';
import { linkKeys } from '../../notes/facts/links';
import { readMarkdown } from '../../notes/formats/markdown';
import { readOrg } from '../../notes/formats/org';
import { formatOf } from '../../../../shared/formats';
import type { NoteIndex } from '../../store/note-index';
import { slice } from '../../text/spans';
import { findBlock, findCustomId, findHeading, type NotePlace } from './note-places';

interface Destination {
  path: string;
  text: string;
  /** Missing for a whole note, and where the note has no such heading or block. */
  place?: NotePlace;
  page?: number;
}

/** A link's note, and the place in it: `Note#A#B`, `#^block`, `x.pdf#page=3`, or Org's `*A` and `file:x.org::*A`. */
function partsOf(target: string): { address: string; fragment: string } {
  const [, address = '', fragment = ''] = /^(.*?)(?:(?:::|(?=#|^\*))(.*))?$/s.exec(target) ?? [];
  return { address, fragment: percentDecoded(fragment) };
}

function placeIn(path: string, text: string, fragment: string): NotePlace | undefined {
  if (fragment === '') return undefined;
  if (formatOf(path) === 'org') {
    const { blocks } = readOrg(text);
    return findCustomId(text, blocks, fragment.slice(1)) ?? findHeading(text, blocks, [fragment]);
  }
  const { blocks } = readMarkdown(text);
  if (fragment.startsWith('#^')) return findBlock(text, blocks, fragment.slice('#^'.length));
  return findHeading(text, blocks, fragment.split('#').filter(Boolean));
}

function destinationOf(index: NoteIndex, from: string, target: string, isPath: boolean): Destination {
  const { address, fragment } = partsOf(target);
  // A Markdown link that misses by its path may still name a note, as Obsidian's do.
  const keys = [...linkKeys(address, from, isPath), ...linkKeys(isPath ? percentDecoded(address) : '', from, false)];
  const found = keys.map((key) => targetOf(index, key, from)).find(Boolean);
  const path = found?.path ?? from;
  const text = index.notes.text(path);
  const missing = new FootnoteError('not-found', `There is no note called “${address || from}”.`);
  if (text === undefined) throw missing;

  if (!found && address !== '') {
    // In Org, a link's bare words may name a heading of the same file.
    const place = formatOf(from) === 'org' ? placeIn(from, text, address) : undefined;
    if (!place) throw missing;
    return { path, text, place };
  }
  if (found?.kind === 'anchor') {
    const block = { start: found.start, end: found.end };
    return { path, text, place: { title: block, part: block } };
  }
  if (formatOf(path) !== 'pdf') return { path, text, place: placeIn(path, text, fragment) };
  const page = /\bpage=(\d{1,6})/.exec(fragment)?.[1];
  return { path, text, page: page === undefined ? undefined : Number(page) };
}

/** The note, heading, block or page that a link in a note leads to. */
export function followLink(index: NoteIndex, from: string, target: string, isPath: boolean): Hit {
  const { path, text, place, page } = destinationOf(index, from, target, isPath);
  const span = place?.title ?? { start: 0, end: 0 };
  return { path, ...span, text: slice(text, span), page, score: 1 };
}

/** What an embed shows. A PDF is only linked to, so its text stays behind. */
export function readEmbed(
  index: NoteIndex,
  from: string,
  target: string,
  isPath: boolean,
): { path: string; text: string; part?: Span } {
  const { path, text, place } = destinationOf(index, from, target, isPath);
  if (formatOf(path) === 'pdf') return { path, text: '' };
  const { fragment } = partsOf(target);
  if (fragment !== '' && !place) throw new FootnoteError('not-found', `${path} has no heading or block “${fragment}”.`);
  return { path, text, part: place?.part };
}
