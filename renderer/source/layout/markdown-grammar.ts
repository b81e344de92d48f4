import { Autolink, parser as commonMark, Strikethrough, Table, type MarkdownConfig } from '@lezer/markdown';
import { fenceRule, footnoteRule, inlineRule, lineRule, SHARED_SYNTAX } from './grammar-rules';

const HIGHLIGHT = { resolve: 'Highlight', mark: 'HighlightMark' };
// A table's cell needs the bar escaped.
const WIKI_LINK = String.raw`\[\[(?<Target>[^[\]|\n]{1,300}?)(?:\\?\|(?<Name>[^[\]\n]{0,300}))?\]\]`;
const WITH_BRACKETS = String.raw`(?:[^[\]]|\[\[[^[\]]*\]\]|\[[^[\]]*\]){1,2000}`;

const OBSIDIAN_SYNTAX: MarkdownConfig = {
  defineNodes: ['Highlight', 'HighlightMark', 'BlockId', 'Fold', { name: 'CalloutTitle', block: true }],
  // HTML in a note is text like any other.
  remove: ['HTMLBlock'],
  parseBlock: [
    fenceRule('CommentBlock', /^%%(?!.*%%)/, /%%/),
    fenceRule('CommentBlock', /^<!--(?!.*-->)/, /-->/),
    footnoteRule(/^\[\^(?<Name>[^\s[\]]{1,100})\]:[ \t]*/d),
    lineRule(
      'CalloutTitle',
      /^\[!(?<Name>[^\]|]{1,50})(?:\|[^\]]*)?\](?<Fold>[+-])?[ \t]*(?<Label>\S.*)?/d,
      (cx) => cx.parentType().name === 'Blockquote',
    ),
  ],
  parseInline: [
    inlineRule('Comment', '%', /%%(?<CodeText>[^]*?)%%/dy),
    inlineRule('Embed', '!', new RegExp(`!${WIKI_LINK}`, 'dy')),
    inlineRule('WikiLink', '[', new RegExp(WIKI_LINK, 'dy')),
    inlineRule('FootnoteReference', '[', /\[\^(?<Name>[^\s[\]]{1,100})\]/dy),
    inlineRule('InlineFootnote', '^', new RegExp(String.raw`\^\[(?<Label>${WITH_BRACKETS})\]`, 'dy')),
    // Logseq's way to write a highlight.
    inlineRule('Highlight', '^', /\^\^(?<Label>[^\s^][^^\n]{0,1000})\^\^/dy),
    inlineRule('BlockId', '^', /(?<!\S)\^[a-z\d-]{1,40}\s*$/iy),
    // A tag has at least one character that is not a digit.
    inlineRule(
      'Tag',
      '#',
      /(?<!\S)#\d*[\p{L}\p{M}\p{Extended_Pictographic}_/-][\p{L}\p{M}\p{N}\p{Extended_Pictographic}_/-]*/uy,
    ),
    {
      name: 'Highlight',
      after: 'Emphasis',
      parse(cx, _, at) {
        if (cx.slice(at, at + 2) !== '==' || cx.slice(at + 2, at + 3) === '=') return -1;
        const opens = /\S/.test(cx.slice(at + 2, at + 3));
        const closes = at > cx.offset && /[^\s=]/.test(cx.slice(at - 1, at));
        return cx.addDelimiter(HIGHLIGHT, at, at + 2, opens, closes);
      },
    },
  ],
};

export const markdownParser = commonMark.configure([Table, Strikethrough, Autolink, SHARED_SYNTAX, OBSIDIAN_SYNTAX]);

/** The engine writes a document's headings, lists, tables, links and code as Markdown. Any other sign is the author's own. */
export const documentParser = commonMark.configure([
  Table,
  Autolink,
  { parseInline: [inlineRule('Escape', '\\', /\\\|/y)] },
  { remove: ['LinkReference', 'IndentedCode', 'Blockquote', 'HTMLBlock', 'SetextHeading'] },
  { remove: ['Escape', 'Entity', 'InlineCode', 'HTMLTag', 'Emphasis', 'HardBreak', 'Image'] },
]);
