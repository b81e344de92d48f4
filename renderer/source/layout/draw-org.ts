import type { SyntaxNode } from '@lezer/common';
import type { ElementContent } from 'hast';
import { drawInside } from './draw-inline';
import { drawText, type Drawing } from './drawing';
import { classed, element, textNode } from './marking';
import { sourceOf } from './references';

// Org's own keywords and Logseq's. A file may declare more, among the settings at its top.
const USUAL_KEYWORDS = 'TODO NEXT DOING NOW LATER WAIT WAITING | DONE CANCELLED CANCELED';
const SETTINGS_CHARS = 3000;

function stateOf(word: string, source: string): 'open' | 'done' | undefined {
  const declared = source.slice(0, SETTINGS_CHARS).match(/(?<=^#\+(?:seq_|typ_)?todo:).*/gim) ?? [];
  for (const sequence of [...declared, USUAL_KEYWORDS]) {
    const words = sequence
      .replace(/\(.*?\)/g, '')
      .trim()
      .split(/\s+/);
    // Without a bar, only the last keyword means done.
    const firstDone = words.includes('|') ? words.indexOf('|') : words.length - 1;
    if (words.includes(word)) return words.indexOf(word) < firstDone ? 'open' : 'done';
  }
  return undefined;
}

export function drawOrgHeading(node: SyntaxNode, drawing: Drawing): ElementContent[] {
  const { source } = drawing;
  const label = node.getChild('Label');
  if (!label) return [];
  const stars = sourceOf(source, node).indexOf(' ');
  const [word = ''] = /^\S+/.exec(sourceOf(source, label)) ?? [];
  const state = stateOf(word, source);
  const titleStart = state ? label.from + word.length : label.from;
  const keyword = state
    ? [element('span', drawText(label.from, titleStart, drawing), { className: ['keyword', state] })]
    : [];
  const tagList = node.getChild('Tags');
  const tags = Array.from(sourceOf(source, tagList).matchAll(/[^:]+/g)).flatMap(({ 0: tag, index }) => {
    const from = (tagList?.from ?? 0) + index;
    return [textNode(' '), classed('span', 'note-tag', drawText(from, from + tag.length, drawing))];
  });
  // The file's title is the first level.
  const level = Math.min(6, stars + 1);
  return [element(`h${level}`, [...keyword, ...drawInside(label, drawing, titleStart), ...tags], { dir: 'auto' })];
}

/** A line such as `#+author: Ann`. */
export function drawOrgKeyword(node: SyntaxNode, drawing: Drawing): ElementContent[] {
  const name = classed('span', 'keyword-name', drawInside(node.getChild('Name'), drawing));
  return [classed('p', 'keyword-line', [name, textNode(' '), ...drawInside(node.getChild('Label'), drawing)])];
}
