// The elements named `note-…` need the engine. The page has a component for each.
import type { ElementContent } from 'hast';
import { UUID } from '../../../shared/bookkeeping';
import { isWebAddress } from '../../../shared/web-address';
import { classed, element, textNode } from './marking';

const IMAGE = /\.(?:png|jpe?g|gif|webp|avif|svg|bmp)(?:#.*)?$/i;
const BLOCK = new RegExp(String.raw`^\(\((${UUID})\)\)$`);
const SCHEME = /^(?:[a-z][\w+.-]*:|\/\/)/i;
// Obsidian reads "words|100" and "100x50" as a size in pixels.
const SIZE = /(?:^|\\?\|)\s*(\d{1,4})(?:x(\d{1,4}))?\s*$/;

export const isImage = (target: string): boolean => IMAGE.test(target);

export function wikiLink(target: string, label: ElementContent[]): ElementContent {
  return isWebAddress(target) ? element('a', label, { href: target }) : element('note-link', label, { target });
}

/** A link by address. Of those with a scheme, the page opens only the web's. */
export function addressLink(href: string, label: ElementContent[]): ElementContent {
  const block = BLOCK.exec(href)?.[1];
  if (block) return wikiLink(`id:${block}`, label);
  if (href.startsWith('[[') && href.endsWith(']]')) return wikiLink(href.slice(2, -2), label);
  if (href === '' || SCHEME.test(href)) return element('a', label, { href });
  return element('note-link', label, { target: href, isPath: true });
}

export function image(src: string, caption: string): ElementContent {
  const [, width, height] = SIZE.exec(caption) ?? [];
  const alt = caption.replace(SIZE, '');
  if (src.startsWith('data:image/')) return element('img', [], { src, alt, width, height });
  if (src !== '' && !SCHEME.test(src)) return element('note-image', [], { src, alt: alt || src, width, height });
  // Loading it would tell its server that the note is being read.
  const label = (isWebAddress(src) ? 'Image on the web' : 'Image') + (alt && `: ${alt}`);
  return classed('span', 'absent', [element('a', [textNode(label)], { href: src })]);
}

/** `![[…]]` and `![](…)` show an image or another note. */
export function embed(target: string, caption: string, isPath: boolean): ElementContent {
  const isNote = isPath
    ? /\.(?:md|pdf)(?:#|$)/i.test(target) && !SCHEME.test(target)
    : !isImage(target) && !isWebAddress(target);
  return isNote ? element('note-embed', [], { target, isPath }) : image(target, caption);
}
