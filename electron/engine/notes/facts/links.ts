import path from 'node:path';
import { BLOCK_REFERENCE, UUID } from '../../../../shared/bookkeeping';
import { noteName, percentDecoded, withoutExtension } from '../../../../shared/note-name';
import { formatOf } from '../../../../shared/formats';
import { trim } from '../../text/spans';
import { keyOf, spanOf, type Fact } from './fact';

// The second pair of brackets is Org's label.
const WIKI_LINK = /(!|\{\{embed )?\[\[([^[\]\n]{1,300})\](?:\[[^[\]\n]{0,300}\])?\]/g;
const MARKDOWN_LINK = /(!)?\[[^[\]\n]{0,300}\]\((?:<([^<>\n]{1,300})>|([^()\s]{1,300}))(?: "[^"\n]{0,200}")?\)/g;
const ELSEWHERE = /^(?:[a-z][a-z\d+.-]*:(?:\/\/|\S+@)|tel:|data:)/i;
const ATTACHMENT = /\.(?:png|jpe?g|gif|webp|avif|svg|bmp|mp[34]|m4a|wav|mov|webm|zip|base|excalidraw)$/i;
const BLOCK_ID = new RegExp(String.raw`^[ \t]*(?:id::|:(?:custom_)?id:) +(${UUID})`, 'i');
const OPENS_BLOCK = /^[ \t]*(?:[-+]|\*+|#{1,6}) /;

/** A link may leave out the extension of a note, but "package.json" may well be the name of package.json.md. */
const asLinked = (file: string): string =>
  ['markdown', 'org', 'text'].includes(formatOf(file) ?? '') ? withoutExtension(file) : file;

export const blockKey = (id: string): string => `^${id.toLowerCase()}`;

/** The key of the note that a link points to, and that of the block, if it names one. None for a web page or an image. */
export function linkKeys(target: string, from: string, isPath: boolean): string[] {
  const [address = '', part = ''] = target.replace(/\\?\|.*|::.*/, '').split('#');
  if (address.startsWith('id:')) return [blockKey(address.slice('id:'.length))];
  if (address.trim() === '' || ELSEWHERE.test(address) || ATTACHMENT.test(address)) return [];
  const file = address.replace(/^file:/, '');
  const isRelative = isPath || file !== address || /^\.\.?\//.test(file);
  const base = file.startsWith('/') ? '.' : path.posix.dirname(from);
  const note = asLinked(isRelative ? path.posix.join(base, percentDecoded(file)) : file.trim());
  return [keyOf(note), ...(part.startsWith('^') ? [keyOf(path.posix.basename(note) + part)] : [])];
}

export function linksIn(text: string, from: string): Fact[] {
  const link = (match: RegExpExecArray, keys: string[], isEmbed: boolean): Fact[] =>
    keys.map((key) => ({ kind: 'link', key, value: isEmbed ? 'embed' : '', ...spanOf(match) }));
  return [
    ...Array.from(text.matchAll(WIKI_LINK), (it) => link(it, linkKeys(it[2] ?? '', from, false), Boolean(it[1]))),
    ...Array.from(text.matchAll(MARKDOWN_LINK), (it) =>
      link(it, linkKeys(it[2] ?? it[3] ?? '', from, true), Boolean(it[1])),
    ),
    ...Array.from(text.matchAll(BLOCK_REFERENCE), (it) => link(it, [blockKey(it[1] ?? '')], true)),
  ].flat();
}

/** All that a link may call the note: its name, any tail of its path, its title and its aliases. */
export function namesFor(notePath: string, aliases: string[]): Fact[] {
  const steps = asLinked(notePath).split('/');
  const own = [noteName(notePath), ...steps.map((_, i) => steps.slice(i).join('/'))];
  const names = new Map([
    ...aliases.map((name) => [keyOf(name), 'alias'] as const),
    ...own.map((name) => [keyOf(name), ''] as const),
  ]);
  return [...names].map(([key, value]) => ({ kind: 'name', key, value, start: 0, end: 0 }));
}

/** The blocks that have an id, each as its first line. */
export function anchorsIn(body: string, notePath: string): Fact[] {
  const anchors: Fact[] = [];
  let owner = { start: 0, end: 0 };
  for (const line of body.matchAll(/.+/g)) {
    if (OPENS_BLOCK.test(line[0]) || owner.end === 0) owner = spanOf(line);
    const [id, mark] = [BLOCK_ID.exec(line[0])?.[1], / (\^[\w-]{1,40}) ?$/.exec(line[0].slice(-50))?.[1]];
    if (id) anchors.push({ kind: 'anchor', key: blockKey(id), value: '', ...trim(body, owner) });
    if (mark)
      anchors.push({ kind: 'anchor', key: keyOf(noteName(notePath) + mark), value: '', ...trim(body, spanOf(line)) });
  }
  return anchors;
}
