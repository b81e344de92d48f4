// Text in which %% is no comment. A block that is never closed runs to the end of the note.
const LITERALS = [
  /^[ \t>]*(?:[-+*] )?(?<fence>`{3,20}(?!.*`)|~{3,20}).*[^]*?(?:^[ \t>]*\k<fence>|(?![^]))/,
  /^[ \t>-]*#\+begin_(?:src|example)[^]*?(?:#\+end_|(?![^]))/,
  /^[ \t>]*\$\$[^]*?(?:\$\$|(?![^]))/,
  /^[ \t>]*<!--[^]*?(?:-->|(?![^]))/,
  /(?<ticks>`{1,3}).{1,1000}?\k<ticks>/,
  /\\./,
];
// The parser reads a comment that opens its line as a block of its own.
const BLOCK_COMMENT = /^[ \t>]*%%[^]*?%%/;
const COMMENT = /(?<comment>%%[^]*?%%)/;
const LITERAL_OR_COMMENT = new RegExp(
  [...LITERALS, BLOCK_COMMENT, COMMENT].map(({ source }) => source).join('|'),
  'gim',
);

/**
 * A comment that opens inside a line may close many blocks later, but the parser looks no further than the paragraph.
 * So it is given each such comment as one line of spaces. The text keeps its length, so offsets hold.
 */
export function withCommentsOnOneLine(text: string): string {
  if (!text.includes('%%')) return text;
  let joined = '';
  for (const { index, groups } of text.matchAll(LITERAL_OR_COMMENT)) {
    const comment = groups?.['comment'];
    if (!comment?.includes('\n')) continue;
    joined += `${text.slice(joined.length, index)}%%${' '.repeat(comment.length - 4)}%%`;
  }
  return joined + text.slice(joined.length);
}
