import { blanked, withoutBookkeeping } from '../../shared/bookkeeping';
import { FRONT_MATTER } from '../../shared/front-matter';

export type Syntax = 'markdown' | 'org' | 'plain';

const CODE_OR_PROSE = /(^[ \t-]*```[^]*?```)|[^]+?(?=^[ \t-]*```|$(?![^]))/gm;

function fromOrg(text: string): string {
  return text
    .replace(/^\*+(?= )/gm, (stars) => '#'.repeat(Math.min(6, stars.length)).padEnd(stars.length))
    .replace(/^#\+title:/gim, (keyword) => '#'.padEnd(keyword.length))
    .replace(/^[ \t]*#\+(?:begin|end)_(?:src|example).*/gim, (line) => '```'.padEnd(line.length))
    .replace(/^\|[-+]+\|/gm, (rule) => rule.replaceAll('+', '|'))
    .replace(/\[\[([^[\]\n]+)\]\[([^[\]\n]+)\]\]/g, '[[$1|$2]] ');
}

/** A section of a note as Markdown that a parser reads as its editor would. It keeps its length, so offsets hold. */
export function forParser(text: string, syntax: Syntax, isFirst: boolean): string {
  const body = syntax === 'org' ? fromOrg(text) : isFirst ? text.replace(FRONT_MATTER, blanked) : text;
  const firstBullet = body.search(/^- |$(?![^])/m);
  // Logseq indents bullets under a first line that has none, and Markdown would take them for code.
  const outlined = body.slice(0, firstBullet).replace(/^\t(?=\t*- )/gm, ' ') + body.slice(firstBullet);
  return outlined.replace(CODE_OR_PROSE, (part, code?: string) => code ?? withoutBookkeeping(part));
}
