import type { ElementContent } from 'hast';
import { YAML_ENTRY } from '../../../shared/front-matter';
import { wikiLink } from './draw-links';
import type { Highlights } from './layout';
import { element, markedText, textNode } from './marking';

// One line of a value, without its dash, quotes or a list's brackets.
const VALUE = /^([ \t]*(?:- )?(?:["']|\[(?!\[))?)(.*?)(?:["']|(?<!\])\])?\s{0,8}$/gm;
const LINK = /\[\[([^[\]|\n]{1,300})(?:\|([^[\]\n]{1,300}))?\]\]|https?:\/\/[^\s"',]+/dg;

/** A note's front matter, which is the start of its text, as a list of names and values. */
export function drawProperties(frontMatter: string, highlights: Highlights): ElementContent[] {
  const drawText = (from: number, to: number): ElementContent[] => markedText(frontMatter, from, to, highlights);

  function drawValue(value: string, start: number): ElementContent[] {
    const pieces: ElementContent[] = [];
    let at = start;
    for (const { 0: link, 1: target = link, index, indices = [] } of value.matchAll(LINK)) {
      const [from = 0, to = 0] = indices[2] ?? indices[1] ?? indices[0] ?? [];
      pieces.push(...drawText(at, start + index), wikiLink(target, drawText(start + from, start + to)));
      at = start + index + link.length;
    }
    return [...pieces, ...drawText(at, start + value.length)];
  }

  const rows = Array.from(frontMatter.matchAll(YAML_ENTRY)).flatMap(({ 1: key = '', 2: written = '', index }) => {
    const writtenAt = index + key.length + 1;
    const values = Array.from(written.matchAll(VALUE))
      .filter(({ 2: value }) => value)
      .map(({ 1: opening = '', 2: value = '', index: at }) => drawValue(value, writtenAt + at + opening.length));
    if (values.length === 0) return [];
    const listed = values.flatMap((value, i) => (i > 0 ? [textNode(', '), ...value] : value));
    return element('div', [element('dt', drawText(index, index + key.length)), element('dd', listed)]);
  });
  return rows.length > 0 ? [element('dl', rows, { className: ['properties'] })] : [];
}
