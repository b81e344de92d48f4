// Ways to add syntax to @lezer/markdown, and the syntax that Markdown and Org share.
import type {
  BlockContext,
  BlockParser,
  Element,
  InlineContext,
  InlineParser,
  Line,
  MarkdownConfig,
} from '@lezer/markdown';
import { UUID } from '../../../shared/bookkeeping';

// Matching up emphasis takes quadratic time at worst, so a longer paragraph stays as it is written.
const MAX_INLINE_CHARS = 100_000;

/** The line without the indentation and marks of the lists and quotations that it is in. */
export const restOf = (line: Line): string => line.text.slice(line.pos);

/** Whether the line still belongs to all the blocks that are open. The library leaves this field out of its types. */
const continuesBlocks = (cx: BlockContext, line: Line): boolean => (line as Line & { depth: number }).depth >= cx.depth;

/**
 * Inline syntax that begins with one of the characters `starts`, and that a sticky pattern matches whole.
 * With the flag `d`, each named group becomes a child node of that name, and one called `Label` is parsed in turn.
 */
export function inlineRule(name: string, starts: string, pattern: RegExp): InlineParser {
  const codes = new Set(Array.from(starts, (character) => character.charCodeAt(0)));
  return {
    name: `${name} ${starts}`,
    before: 'Escape',
    parse(cx, next, at) {
      if (!codes.has(next)) return -1;
      pattern.lastIndex = at - cx.offset;
      const match = pattern.exec(cx.text);
      return match ? cx.addElement(cx.elt(name, at, at + match[0].length, groupsOf(cx, match, cx.offset))) : -1;
    },
  };
}

function groupsOf(cx: InlineContext | BlockContext, match: RegExpExecArray, offset: number): Element[] {
  return Object.entries(match.groups ?? {}).flatMap(([name, words]) => {
    const place = match.indices?.groups?.[name];
    if (!place) return [];
    const from = offset + place[0];
    return cx.elt(name, from, from + words.length, name === 'Label' ? cx.parser.parseInline(words, from) : []);
  });
}

/** A block of one line, whose pattern's named groups are its children, as in `inlineRule`. It ends a paragraph. */
export function lineRule(
  name: string,
  pattern: RegExp,
  applies?: (cx: BlockContext, line: Line) => boolean,
): BlockParser {
  const matchOf = (cx: BlockContext, line: Line): RegExpExecArray | null =>
    applies?.(cx, line) === false ? null : pattern.exec(restOf(line));
  return {
    name,
    before: 'FencedCode',
    endLeaf: (cx, line) => matchOf(cx, line) !== null,
    parse(cx, line) {
      const match = matchOf(cx, line);
      if (!match) return false;
      const from = cx.lineStart + line.pos;
      cx.addElement(cx.elt(name, from, cx.lineStart + line.text.length, groupsOf(cx, match, from)));
      cx.nextLine();
      return true;
    },
  };
}

/** A block whose lines are taken as they are, as `CodeText`, from an opening pattern to a closing one. */
export function fenceRule(name: string, opening: RegExp, closing: RegExp): BlockParser {
  return {
    name: `${name} ${opening.source}`,
    before: 'FencedCode',
    endLeaf: (_, line) => opening.test(restOf(line)),
    parse(cx, line) {
      const opened = opening.exec(restOf(line));
      if (!opened) return false;
      const from = cx.lineStart + line.pos;
      const children = groupsOf(cx, opened, from);
      let column = line.pos + opened[0].length;
      let closed = closing.exec(line.text.slice(column));
      while (!closed) {
        const isEmptyOpening = cx.lineStart <= from && line.text.slice(column).trim() === '';
        const lineEnd = cx.lineStart + line.text.length;
        if (!isEmptyOpening) children.push(cx.elt('CodeText', cx.lineStart + column, lineEnd + 1));
        if (!cx.nextLine() || !continuesBlocks(cx, line)) {
          cx.addElement(cx.elt(name, from, lineEnd + 1, children));
          return true;
        }
        column = line.basePos;
        closed = closing.exec(line.text.slice(column));
      }
      const textEnd = cx.lineStart + column + closed.index;
      const to = textEnd + closed[0].length;
      children.push(cx.elt('CodeText', cx.lineStart + column, textEnd));
      cx.addElement(cx.elt(name, from, to, children));
      const after = line.text.slice(to - cx.lineStart);
      if (after.trim() !== '')
        cx.addElement(cx.elt('Paragraph', to, to + after.length, cx.parser.parseInline(after, to)));
      cx.nextLine();
      return true;
    },
  };
}

/** A footnote's text, from a pattern that names it, with the indented blocks that follow. */
export function footnoteRule(opening: RegExp): BlockParser {
  return {
    name: 'Footnote',
    before: 'FencedCode',
    endLeaf: (_, line) => opening.test(restOf(line)),
    parse(cx, line) {
      const match = opening.exec(restOf(line));
      if (!match) return false;
      cx.startComposite('Footnote', line.pos);
      for (const name of groupsOf(cx, match, cx.lineStart + line.pos)) cx.addElement(name);
      line.moveBase(line.pos + match[0].length);
      return null;
    },
  };
}

function continuesFootnote(_: BlockContext, line: Line): boolean {
  const indent = line.indent - line.baseIndent;
  if (restOf(line) === '') return true;
  if (indent >= 2) line.moveBaseColumn(line.baseIndent + Math.min(4, indent));
  return indent >= 2;
}

// No syntax begins at a character outside ASCII, nor in a word that ends in one space, as an address never does.
const PLAIN_WORDS = / ?(?:[a-z\d']{1,40}[,.]? (?! )|[\u0080-\uffff])+/iy;

/** Steps over plain words. The library would otherwise try every rule at every character, which is most of its time. */
const plainText: InlineParser = {
  name: 'PlainText',
  before: 'Escape',
  parse(cx, _, at) {
    if (cx.text.length > MAX_INLINE_CHARS) return cx.end;
    PLAIN_WORDS.lastIndex = at - cx.offset;
    return PLAIN_WORDS.test(cx.text) ? cx.offset + PLAIN_WORDS.lastIndex : -1;
  },
};

const OPENS_ORG_BLOCK = /^#\+begin_\w+/i;
const CLOSES_ORG_BLOCK = /^#\+end_\w+/i;

/** `#+begin_quote` and its kin hold ordinary blocks. */
const orgContainer: BlockParser = {
  name: 'OrgBlock',
  before: 'FencedCode',
  endLeaf: (_, line) => OPENS_ORG_BLOCK.test(restOf(line)),
  parse(cx, line) {
    if (!OPENS_ORG_BLOCK.test(restOf(line))) return false;
    cx.startComposite('OrgBlock', line.pos);
    line.moveBase(line.text.length);
    return null;
  },
};

/** Logseq writes Org's blocks and its own block references in both formats. */
export const SHARED_SYNTAX: MarkdownConfig = {
  defineNodes: [
    ...'Label Target Name WikiLink Embed BlockReference Math DisplayMath Tag FootnoteReference InlineFootnote'.split(
      ' ',
    ),
    ...['MathBlock', 'HiddenLine'].map((name) => ({ name, block: true })),
    { name: 'Footnote', block: true, composite: continuesFootnote },
    { name: 'OrgBlock', block: true, composite: (_, line) => !CLOSES_ORG_BLOCK.test(restOf(line)) },
  ],
  parseBlock: [
    fenceRule('MathBlock', /^\$\$(?!.*\$\$.*\S)/, /\$\$/),
    fenceRule(
      'FencedCode',
      /^#\+begin_(?:src|example|export|query)\b *(?<CodeInfo>\S+)?.*/di,
      /^\s*#\+end_(?:src|example|export|query).*/i,
    ),
    fenceRule('CommentBlock', /^#\+begin_comment.*/i, /^\s*#\+end_comment.*/i),
    orgContainer,
    lineRule('HiddenLine', CLOSES_ORG_BLOCK),
  ],
  parseInline: [
    plainText,
    inlineRule('DisplayMath', '$', /\$\$(?<CodeText>[^$]{1,5000})\$\$/dy),
    // Prices are not maths: a formula has no space inside its signs, and no digit after them.
    inlineRule('Math', '$', /\$(?<CodeText>(?![\s$])(?:\\.|[^$\\`\n]){1,1000})(?<!\s)\$(?!\d)/dy),
    inlineRule(
      'BlockReference',
      '({',
      new RegExp(String.raw`(?:\{\{embed )?\(\((?<Target>${UUID})\)\)(?: ?\}\})?`, 'diy'),
    ),
    inlineRule('Embed', '{', /\{\{embed \[\[(?<Target>[^[\]\n]{1,300})\]\] ?\}\}/dy),
  ],
};
