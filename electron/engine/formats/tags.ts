import { fold } from '../text/terms';
import type { Document } from './document';

const INLINE_TAG = /(?<=^|\s)#(?:\[\[([^[\]\r\n]{1,100})\]\]|([\p{L}\p{M}\p{N}_/-]*\p{L}[\p{L}\p{M}\p{N}_/-]*))/gu;

export function tagKey(tag: string): string {
  return fold(tag.replace(/^#|\[\[|\]\]/g, '').trim());
}

/** A note's tags, from its properties and from #tags outside code. */
export function tagsOf({ text, blocks, fields }: Document): string[] {
  const stated = ['tags', 'tag']
    .flatMap((name) => fields?.get(name) ?? [])
    .flatMap((value) => value.split(/,|\s(?=#)/));
  const inline = blocks
    .filter(({ kind }) => kind === 'prose' || kind === 'heading')
    .flatMap(({ start, end }) =>
      Array.from(
        text
          .slice(start, end)
          .replace(/`[^`]*`/g, '')
          .matchAll(INLINE_TAG),
      ),
    )
    .map(([, bracketed, bare]) => bracketed ?? bare ?? '');
  return [...new Set([...stated, ...inline].map(tagKey))].filter(Boolean);
}
