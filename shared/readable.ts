import { BLOCK_REFERENCE, withoutBookkeeping } from './bookkeeping';

// Every pattern is bounded or anchored, so none can take quadratic time on an odd note.
const CLEANINGS: [RegExp, string][] = [
  [BLOCK_REFERENCE, ''],
  [/\{\{embed (.{1,300}?) ?\}\}/g, '$1'],
  [/"\[\[([^[\]]{1,200})\]\]"/g, '[[$1]]'],
  [/!?\[\[(?:[^[\]|]{1,200}\|)?([^[\]]{1,200})\]\]/g, '$1'],
  [/!?\[([^[\]]{0,300})\]\([^()\s]{0,2000}(?:\)|$)/g, '$1'],
  // The values of a YAML list.
  [/(?<=^ {2}- .{0,200}[^\s.:!?])\r?\n {2}- /gm, ', '],
  [/^[ \t>]*(?:(?:[-+]|\*+) )?(?:#{1,6} |```\w*|[-=|: ]{3,}\r?$)?/gm, ''],
  [/(?<![\w*])(\*{1,2}|==|~~)(?=\S)([^*\n]{1,200}?)\1(?!\w)/g, '$2'],
  [/`/g, ''],
  // A table's row.
  [/^\||\|\r?$/gm, ''],
  [/ \| /g, ' · '],
  [/\s+/g, ' '],
];

/** A snippet of a note on one line, as a person would read it. */
export function readable(text: string): string {
  return CLEANINGS.reduce((result, [pattern, kept]) => result.replace(pattern, kept), withoutBookkeeping(text)).trim();
}
