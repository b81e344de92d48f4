import type { SyntaxNode, Tree } from '@lezer/common';
import type { Span } from '../../../shared/answer';
import { overlaps } from './layout';

/** What one part of a note needs to know of the others. */
export interface References {
  /** The addresses of reference links, by `labelKey`. */
  addresses: Map<string, string>;
  /** Footnotes by `footnoteKey`, in the order of their numbers. */
  footnotes: Map<string, { number: number; node: SyntaxNode }>;
  hasMaths: boolean;
  hasCode: boolean;
}

export const sourceOf = (source: string, node: SyntaxNode | null): string =>
  node ? source.slice(node.from, node.to) : '';
export const labelKey = (label: string): string =>
  label
    .replace(/[[\]\s]+/g, ' ')
    .trim()
    .toLowerCase();

/** An inline footnote has no name, so it goes by its place. */
export function footnoteKey(source: string, node: SyntaxNode): string {
  return node.name === 'InlineFootnote' ? `at ${node.from}` : sourceOf(source, node.getChild('Name')).toLowerCase();
}

/** Footnotes are those that `part` refers to or holds. One that nothing refers to comes last, as it may still be cited. */
export function referencesOf(source: string, tree: Tree, part: Span): References {
  const references: References = { addresses: new Map(), footnotes: new Map(), hasMaths: false, hasCode: false };
  const texts = new Map<string, SyntaxNode>();
  const used: string[] = [];
  const held: string[] = [];
  tree.iterate({
    enter(cursor) {
      const { name } = cursor;
      references.hasMaths ||= name.includes('Math');
      references.hasCode ||= name === 'CodeInfo';
      if (name === 'LinkReference') {
        const key = labelKey(sourceOf(source, cursor.node.getChild('LinkLabel')));
        if (!references.addresses.has(key))
          references.addresses.set(key, sourceOf(source, cursor.node.getChild('URL')));
      }
      if (!name.includes('Footnote')) return;
      const written = footnoteKey(source, cursor.node);
      // A second text under the same name is kept too, under a name of its own.
      const key = name === 'Footnote' && texts.has(written) ? `at ${cursor.from}` : written;
      if (name !== 'FootnoteReference') texts.set(key, cursor.node);
      if (overlaps(part, cursor.from, cursor.to)) (name === 'Footnote' ? held : used).push(key);
    },
  });
  for (const key of new Set([...used, ...held])) {
    const node = texts.get(key);
    if (node) references.footnotes.set(key, { number: references.footnotes.size + 1, node });
  }
  return references;
}
