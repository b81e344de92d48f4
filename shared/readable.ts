import { decodeHTMLStrict } from 'entities';
import { BLOCK_REFERENCE, withoutBookkeeping } from './bookkeeping';

// Every pattern is bounded or anchored, so none can take quadratic time on an odd note.
const CLEANINGS: [RegExp, string][] = [
  [BLOCK_REFERENCE, ''],
  [/\{\{embed (.{1,300}?) ?\}\}/g, '$1'],
  [/"\[\[([^[\]]{1,200})\]\]"/g, '[[$1]]'],
  // After a bar, a picture has its size, as in ![[map.png|300x200]].
  [/(!\[\[?[^[\]]{1,300}?)\\?\| ?\d{1,4}(?:x\d{1,4})? ?(?=\]\]|\]\()/g, '$1'],
  [/!?\[\[(?:[^[\]|]{1,200}\|)?([^[\]]{1,200})\]\]/g, '$1'],
  [/!?\[([^[\]]{0,300})\]\([^()\s]{0,2000}(?:\)|$)/g, '$1'],
  // The signs of a comment, of a footnote's text, and of a reference to one.
  [/%%/g, ''],
  [/^\[\^[\p{L}\p{N}_-]{1,50}\]:/gmu, ''],
  [/\[\^[\p{L}\p{N}_-]{1,50}\]/gu, ''],
  // A callout opens with its kind, such as [!warning].
  [/^([ \t>]{0,20})\[!([\p{L}-]{1,30})(?:\|[^\]\n]{0,50})?\][+-]?/gmu, '$1$2:'],
  // The values of a YAML list.
  [/(?<=^ {2}- .{0,200}[^\s.:!?])\r?\n {2}- /gm, ', '],
  [/^[ \t>]*(?:(?:[-+]|\*+) )?(?:#{1,6} |[-=: ]{3,}\r?$)?/gm, ''],
  [/(?<![\w*])(\*{1,2}|==|~~)(?=\S)([^*\n]{1,200}?)\1(?!\w)/g, '$2'],
];

// A snippet may end inside a block.
const FENCED_CODE = /^[ \t>]*(?:[-+*] )?(`{3,20}(?!.*`)|~{3,}).*$([^]*?)(?:^[ \t>]*\1[`~]*[ \t]*$|(?![^]))/gm;
const ORG_CODE = /^[ \t]*#\+begin_(src|example)\b.*$([^]*?)(?:^[ \t]*#\+end_\1\b|(?![^]))/gim;
const INLINE_CODE = /(?<![`\\])(`{1,3})(?!`)(.{1,1000}?)(?<!`)\1(?!`)/g;
// Unicode sets these two aside for a program's own use. Between them stands the number of a piece of code.
const PLACEHOLDER = /\ufdd1(\d+)\ufdd2/g;
const PLACEHOLDER_SIGNS = /[\ufdd1\ufdd2]|&#(?:x0*fdd[12]|0*6497[78]);/gi;

const TABLE_ROW = /^\s*\|(?:.*\|\s*$| .*\|)/;
const TABLE_RULE = /^(?=.*\|)(?=.*-)[ \t|:+-]+\r?$/;

/** Whether each line is a table's row: one that opens with a bar, or has one and stands with a rule such as ---|---. */
function tableRows(lines: string[]): boolean[] {
  let isInTable = false;
  return lines.map((line, i) => {
    isInTable = line.includes('|') && (isInTable || TABLE_RULE.test(lines[i + 1] ?? ''));
    return isInTable || TABLE_ROW.test(line) || TABLE_RULE.test(line);
  });
}

function withCellsApart(row: string): string {
  const cells = row.split(/(?<!\\)\|/).map((cell) => cell.trim());
  return cells.filter(Boolean).join(' · ');
}

/** A snippet of a note on one line, as a person would read it. Code keeps its own characters. */
export function readable(text: string): string {
  const code: string[] = [];
  const setAside = (_whole: string, _opening: string, inside: string): string => `\ufdd1${code.push(inside) - 1}\ufdd2`;
  const putBack = (line: string): string => line.replace(PLACEHOLDER, (_, n: string) => putBack(code[Number(n)] ?? ''));

  let prose = text.replace(PLACEHOLDER_SIGNS, '');
  for (const pattern of [FENCED_CODE, ORG_CODE, INLINE_CODE]) prose = prose.replace(pattern, setAside);
  prose = withoutBookkeeping(prose);
  for (const [pattern, kept] of CLEANINGS) prose = prose.replace(pattern, kept);

  const lines = decodeHTMLStrict(prose).split('\n');
  const isRow = tableRows(lines);
  // In a table, a bar that belongs to the text has a backslash before it, even inside code.
  const plainRow = (row: string): string =>
    TABLE_RULE.test(row) ? '' : putBack(withCellsApart(row)).replaceAll('\\|', '|');
  const plain = lines.map((line, i) => (isRow[i] ? plainRow(line) : putBack(line)));
  return plain.join(' ').replace(/\s+/g, ' ').trim();
}
