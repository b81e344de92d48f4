import type { Span } from '../../../../shared/answer';
import { isEditorKey } from '../../../../shared/bookkeeping';
import { YAML_ENTRY } from '../../../../shared/front-matter';
import type { FrontMatter } from '../formats/front-matter';
import { trim } from '../../text/spans';
import { keyOf, spanOf, type Fact } from './fact';

const KEY = String.raw`\p{L}[\p{L}\p{N}_.-]{0,60}`;
const OWN_LINE = new RegExp(String.raw`^[ \t>]*(?:[-*+] )?(${KEY}):: (.*)`, 'gmu');
// Dataview's form, inside a sentence.
const BRACKETED = new RegExp(String.raw`[[(](${KEY}):: ((?:\[\[[^[\]\n]{1,200}\]\]|[^[\]()\n]){1,200})[\])]`, 'gu');
const ORG_KEYWORD = /^#\+(?!begin|end)(\w+):(.*)/gim;
const ORG_DRAWER_LINE = /^[ \t]*:(\w[\w-]*): (.*)/gm;
// Commas part a list of links, tags or short names, but not a sentence or a date.
const LIST_ITEM = /^(?:#?\[\[[^[\]]+\]\]|\S+(?: \D\S*){0,2})$/;

function valuesOf(written: string): string[] {
  const parts = written.split(/,(?![^[\]]*\]\]|\d)|(?<=\]\]) +(?=#?\[\[)/).map((part) => part.trim());
  return parts.every((part) => LIST_ITEM.test(part)) ? parts : [written];
}

function factsOf(name: string, values: string[], span: Span): Fact[] {
  return values
    .map((value): Fact => ({
      kind: 'property',
      key: keyOf(name),
      value: keyOf(value.replace(/\|.*(?=\]\])/, '')),
      ...span,
    }))
    .filter(({ value }) => value !== '');
}

export function frontMatterProperties(text: string, { end, fields }: FrontMatter): Fact[] {
  return Array.from(text.slice(0, end).matchAll(YAML_ENTRY)).flatMap((match) => {
    const name = (match[1] ?? '').trim().replace(/^["']|["']$/g, '');
    return factsOf(name, fields.get(name.toLowerCase()) ?? [], trim(text, spanOf(match)));
  });
}

/** `key:: value` wherever it stands, and Org's keywords and drawer entries. */
export function bodyProperties(body: string, isOrg: boolean): Fact[] {
  return [OWN_LINE, BRACKETED, ...(isOrg ? [ORG_KEYWORD, ORG_DRAWER_LINE] : [])]
    .flatMap((pattern) => Array.from(body.matchAll(pattern)))
    .flatMap((match) => {
      const [, name = '', written = ''] = match;
      return isEditorKey(name) ? [] : factsOf(name, valuesOf(written.slice(0, 1000)), trim(body, spanOf(match)));
    });
}
