// Finds the headings and blocks that links name, among the blocks that the engine's own readers see.
import type { Span } from '../../../../shared/answer';
import type { Block } from '../../notes/formats/document';
import { trim } from '../../text/spans';
import { words } from '../../text/terms';

export interface NotePlace {
  /** The words that are marked when a link is followed. */
  title: Span;
  /** All that an embed shows. */
  part: Span;
}

// The signs before a heading's words: a bullet and hashes, or Org's stars, keyword and priority.
const HEADING_SIGNS = /^[ \t>-]*#{1,6}[ \t]+|^\*+ +(?:(?:TODO|DONE|NEXT|DOING|WAITING|CANCELL?ED) +)?(?:\[#\w\] +)?/;
// Org's progress count and tags.
const HEADING_TAIL = /(?: \[\d*[/%]\d*\])?(?: +:\S+:)?\s*$/;
const TITLE_CHARS = 1000;

/** By its words, so that "Next steps" and "next-steps" both find it. */
const keyOf = (heading: string): string => words(heading).join() || heading.trim();

function firstLineOf(text: string, span: Span): Span {
  const { start, end } = trim(text, span);
  const opening = text.slice(start, Math.min(end, start + TITLE_CHARS));
  return { start, end: start + (/^.*(?!\S)/.exec(opening)?.[0].length ?? opening.length) };
}

function titleOf(text: string, heading: Block): Span {
  const { start, end } = firstLineOf(text, heading);
  const line = text.slice(start, end);
  const signs = HEADING_SIGNS.exec(line)?.[0] ?? '';
  return { start: start + signs.length, end: start + Math.max(signs.length, line.search(HEADING_TAIL)) };
}

/** A block with all that stands under it: a heading's section, or a bullet's children. */
function withChildren(blocks: Block[], block: Block): Span {
  const next = blocks.find(({ start, outline }) => start > block.start && outline.length <= block.outline.length);
  return { start: block.start, end: next?.start ?? blocks.at(-1)?.end ?? block.end };
}

/** The heading that `names` lead to, each of which stands somewhere under the one before. */
export function findHeading(text: string, blocks: Block[], names: string[]): NotePlace | undefined {
  const headings = blocks.filter(({ kind }) => kind === 'heading');
  let place: NotePlace | undefined;
  for (const name of names) {
    const wanted = keyOf(name);
    const outer = place?.part;
    const found = headings.find((heading) => {
      if (outer && (heading.start <= outer.start || heading.start >= outer.end)) return false;
      const { start, end } = titleOf(text, heading);
      return keyOf(text.slice(start, end)) === wanted;
    });
    if (!found) return place;
    place = { title: titleOf(text, found), part: withChildren(blocks, found) };
  }
  return place;
}

/** The block that ends in `^id`. On a line of its own, the id names the table, list or quotation above it. */
export function findBlock(text: string, blocks: Block[], id: string): NotePlace | undefined {
  const sign = Array.from(text.matchAll(/(?<!\S)\^([\w-]+)(?=[ \t]*$)/gm)).find(
    ([, name]) => name?.toLowerCase() === id.toLowerCase(),
  );
  const block = sign && blocks.findLast(({ start }) => start <= sign.index);
  if (!sign || !block) return undefined;
  const above = text.slice(0, sign.index);
  if (above.slice(above.lastIndexOf('\n') + 1).trim() !== '') {
    const title = firstLineOf(text, { start: block.start, end: sign.index });
    return { title, part: withChildren(blocks, block) };
  }
  const emptyLine = Array.from(above.trimEnd().matchAll(/\n[ \t\r]*\n/g)).at(-1);
  const part = { start: emptyLine ? emptyLine.index + emptyLine[0].length : 0, end: above.trimEnd().length };
  return { title: firstLineOf(text, part), part };
}

/** The Org heading that has this `CUSTOM_ID` among its properties. */
export function findCustomId(text: string, blocks: Block[], id: string): NotePlace | undefined {
  const property = Array.from(text.matchAll(/^[ \t]*:custom_id:[ \t]+(\S+)/gim)).find(([, name]) => name === id);
  const heading = property && blocks.findLast(({ kind, start }) => kind === 'heading' && start < property.index);
  return heading && { title: titleOf(text, heading), part: withChildren(blocks, heading) };
}
