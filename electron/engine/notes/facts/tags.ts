import { keyOf, spanOf, type Fact } from './fact';

const INLINE_TAG = /(?<=^|\s)#(?:\[\[([^[\]\r\n]{1,100})\]\]|([\p{L}\p{M}\p{N}_/-]*\p{L}[\p{L}\p{M}\p{N}_/-]*))/gu;
const ORG_TAGS = /^\*+ .{0,300} :((?:[\p{L}\p{N}_@]+:)+) *$/gmu;

/** A note's tags: from its properties, from #tags in its body, and from Org's :tags:. */
export function tagsIn(body: string, properties: Fact[], isOrg: boolean): Fact[] {
  const stated = properties
    .filter(({ key }) => /^(?:file)?tags?$/.test(key))
    .flatMap((fact) =>
      fact.value.split(fact.key === 'filetags' ? /[:\s]/ : /,|\s(?=#)/).map((tag) => ({ ...fact, tag })),
    );
  const inline = Array.from(body.matchAll(INLINE_TAG), (match) => ({
    ...spanOf(match),
    tag: match[1] ?? match[2] ?? '',
  }));
  const org = Array.from(isOrg ? body.matchAll(ORG_TAGS) : []).flatMap((match) =>
    (match[1] ?? '').split(':').map((tag) => ({ ...spanOf(match), tag })),
  );
  return [...stated, ...inline, ...org]
    .map(({ start, end, tag }): Fact => ({ kind: 'tag', key: keyOf(tag), value: '', start, end }))
    .filter(({ key }) => key !== '');
}
